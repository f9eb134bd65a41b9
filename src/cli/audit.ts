import { createAccess } from '../access/access.js';
import { createApp } from '../app/app.js';
import { fromWebRequest } from '../app/web.js';
import type { BuildReport } from '../build/report.js';
import { groupBy } from '../core/group.js';
import { matchLanguages } from '../core/language.js';
import { formPagePaths } from '../forms/paths.js';
import { mountsOf } from '../profiles/mount.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { LocalSite } from './local-site.js';

export interface Audit extends Pick<BuildReport, 'gaps' | 'losses' | 'brokenLinks'> {
  revision: string;
  published: { path: string; title: string; language: string; origin: string }[];
  leftOut: BuildReport['withheld'];
  missingTranslations: { path: string; missing: string[] }[];
  /** How the content fits each profile that is on. */
  profiles: string[];
  /** Generated files that yield to the site's own. */
  displaced: string[];
}

function missingTranslations({ pages, languages }: Snapshot): Audit['missingTranslations'] {
  return [...groupBy(pages, (page) => page.translationKey).values()].flatMap((group) => {
    // A site that says both `de` and `de-DE` has one German, but `pt-BR` does not stand in for `pt-PT`.
    const present = group.map((page) => page.language);
    const missing = languages.filter((language) => matchLanguages(language, present).length === 0);
    return missing.length > 0 && group[0] ? { path: group[0].path, missing } : [];
  });
}

/** Everything that `sitewell check` reports. */
export async function audit({ site, report, project: { config } }: LocalSite): Promise<Audit> {
  const { snapshot, publicUrl } = site;
  const warn = (): void => {};
  const settings = { ...config, auth: undefined, limits: { ...config.limits, read: 'off' as const } };
  const app = createApp(snapshot, { config, publicUrl, warn, access: await createAccess({ settings, warn }) });

  // A link to something that sitewell itself adds to the site is not broken.
  const own = new Set(config.forms ? formPagePaths(config.forms) : []);
  for (const href of new Set(report.brokenLinks.map((link) => link.href))) {
    const reply = /^\/(?!\/)/.test(href) && (await app.handle(fromWebRequest(new Request(publicUrl + href), '')));
    if (reply && reply.status !== 404) own.add(href.replace(/[?#].*/s, ''));
  }
  return {
    revision: snapshot.revision,
    published: snapshot.pages.map(({ path, title, language, origin }) => ({ path, title, language, origin })),
    leftOut: report.withheld,
    gaps: report.gaps,
    losses: report.losses,
    brokenLinks: report.brokenLinks.filter(({ href }) => !own.has(href.replace(/[?#].*/s, ''))),
    missingTranslations: missingTranslations(snapshot),
    profiles: mountsOf(config.profiles).flatMap(
      ({ definition, settings }) => definition.findings?.(site, settings) ?? [],
    ),
    displaced: app.discovery.displaced(),
  };
}
