import { lazy } from '../../core/lazy.js';
import type { Site } from '../../operations/site.js';
import { connectFiles } from '../connect/files.js';
import type { Skill } from '../mcp/skills.js';
import { contentFiles } from './content-files.js';
import { interfaceFiles } from './interface-files.js';
import type { DiscoveryContext, GeneratedFile, Offer } from './offer.js';
import { firstFreePath, publishesFile, publishesHtml, publishesMarkdown, REFUGE } from './placement.js';
import { siteSkill } from './skill.js';

export interface StaticHost {
  /** Whether the owner keeps a file of their own there. */
  holds(path: string): boolean;
  /** Told the place of each generated file that another names. */
  linked(path: string): void;
}

/** Every generated file of one Snapshot, each in a place that the site leaves free. */
export interface FileSet {
  offer: Offer;
  skill(): Skill;
  /** The files that every such site has, by where they really are. */
  fixed: ReadonlyMap<string, GeneratedFile>;
  /** The usual path and the real one of each fixed file that had to move. */
  moved: [usual: string, real: string][];
  at(path: string): GeneratedFile | undefined;
}

export function createFileSet(site: Site, context: DiscoveryContext, host?: StaticHost): FileSet {
  const { snapshot } = site;
  const mounted = new Set([...context.endpoints, ...context.rest, ...context.routes].map(({ path }) => path));
  const places = new Map<string, string>();
  const fixed = new Map<string, GeneratedFile>();

  function freePlace(path: string): string {
    const published = path === context.settings.connect.path ? publishesHtml : publishesFile;
    return firstFreePath(
      path,
      (place) =>
        published(snapshot, place) ||
        publishesMarkdown(snapshot, place) ||
        mounted.has(place) ||
        fixed.has(place) ||
        host?.holds(place) === true,
    );
  }

  const offer: Offer = {
    ...context,
    site,
    live: !host,
    locate(path) {
      const place = places.get(path) ?? freePlace(path);
      host?.linked(place);
      return place;
    },
  };
  const skill = lazy(() => siteSkill(offer));
  const content = contentFiles(offer);
  for (const [path, file] of new Map([...content.fixed, ...interfaceFiles(offer, skill), ...connectFiles(offer)])) {
    const place = freePlace(path);
    places.set(path, place);
    fixed.set(place, file);
  }

  function nested(place: string): GeneratedFile | undefined {
    for (let path = place; ; path = path.slice(REFUGE.length)) {
      const file = places.has(path) ? undefined : content.find(path);
      if (file && freePlace(path) === place) return file;
      // Twice is as far as a file of a section named /agents can be pushed.
      if (!path.startsWith(`${REFUGE}/`) || place.length - path.length >= 2 * REFUGE.length) return undefined;
    }
  }

  return {
    offer,
    skill,
    fixed,
    moved: [...places].filter(([usual, real]) => usual !== real),
    at: (path) => fixed.get(path) ?? nested(path),
  };
}
