import { existsSync, realpathSync } from 'node:fs';
import { reopenImage } from '../../build/reopen.js';
import type { Source } from '../../core/source.js';
import { readImageFacts } from '../../snapshot/image.js';
import { createExclusion } from '../../sources/exclude.js';
import { readSnapshotFile } from '../output/snapshot-file.js';
import type { BuilderHost, BuildJob } from './job.js';

/** Each kind of source is loaded only by a site that has one. */
export async function openSource(
  settings: BuildJob['sources'][number],
  job: BuildJob,
  host: BuilderHost,
): Promise<Source> {
  const { html, exclude, staging, siteUrl } = job.config;
  const excluded = createExclusion(exclude, siteUrl);
  if ('folder' in settings) {
    const { createFolderSource } = await import('../../sources/folder/source.js');
    const reserved = new Set(job.reserved.map((path) => (existsSync(path) ? realpathSync(path) : path)));
    return createFolderSource(settings.folder, {
      html,
      excluded,
      exclude,
      siteUrl,
      ignoreRobots: staging.ignoreRobots,
      reserved,
      threads: job.threads,
    });
  }
  if ('url' in settings) {
    const { createCrawlSource } = await import('../../sources/crawl/source.js');
    return createCrawlSource(settings, {
      html,
      excluded,
      ignoreRobots: staging.ignoreRobots,
      aliases: [...(siteUrl ? [siteUrl] : []), job.defaultUrl],
    });
  }
  if ('payload' in settings) {
    return (await import('../../sources/payload/source.js')).createPayloadSource(settings, { env: job.env, excluded });
  }
  if ('own' in settings) {
    return (await import('../../sources/own.js')).createOwnSource(
      settings.name,
      () => host.ownPages(settings.own),
      html,
    );
  }
  return {
    name: settings.snapshot,
    async read() {
      const image = await readSnapshotFile(settings.snapshot);
      const facts = readImageFacts(image);
      const url = facts.siteUrlIsDefault ? undefined : facts.siteUrl;
      const content = reopenImage(image, siteUrl ?? url ?? job.defaultUrl);
      return { ...content, site: { ...content.site, url } };
    },
  };
}
