import type { Project } from '../node/config.js';
import { urlOf } from '../node/http/listener.js';
import { type Publication, type PublisherOptions, startPublisher } from '../node/publisher.js';
import { loadStemmer } from '../node/stemmer.js';
import type { Site } from '../operations/site.js';
import { openSnapshot } from '../snapshot/open.js';
import { DEFAULT_ADDRESS, type ProjectFlags, projectOf } from './flags.js';
import { showProgress, warn } from './terminal.js';

export interface LocalSite extends Publication {
  project: Project;
  site: Site;
}

/** Builds a project once, for a command that answers from it and ends. */
export async function openLocalSite(
  source: string | undefined,
  flags: ProjectFlags,
  how: Pick<PublisherOptions, 'allowEmpty' | 'startBuilder'> = {},
): Promise<LocalSite> {
  const project = await projectOf(source, flags);
  const { config } = project;
  const publicUrl = config.publicUrl ?? urlOf(DEFAULT_ADDRESS);
  const options = { mode: 'once', publicUrl, env: process.env, ...how, progress: showProgress, warn } as const;
  const [publication, stemmer] = await Promise.all([
    new Promise<Publication>((publish, reject) => startPublisher(project, { ...options, publish }).catch(reject)),
    loadStemmer(),
  ]);
  const snapshot = openSnapshot(publication.image, { stemmer, settings: config.search });
  return { ...publication, project, site: { snapshot, settings: config, publicUrl } };
}
