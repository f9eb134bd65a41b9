import * as z from 'zod';
import { OwnerError } from '../core/errors.js';
import { groupBy } from '../core/group.js';
import type { Limit } from '../core/http/gate.js';
import { MCP_REVISIONS } from '../core/mcp-revisions.js';
import type { Endpoint, mountSettings, ProfileDefinition } from '../operations/profile.js';
import type { Site } from '../operations/site.js';
import { PROFILES } from './registry.js';

type MountSettings = z.output<z.ZodObject<typeof mountSettings>>;

/** By name; `false` turns a profile off. */
export type ProfileSettings = Record<string, MountSettings | false | undefined>;

export const profilesConfig = z
  .strictObject(
    Object.fromEntries(
      PROFILES.map(({ name, settings }) => [
        name,
        // `website:` with nothing after it is null in YAML, and means "on".
        z
          .preprocess((given) => (given === null || given === true ? {} : given), z.union([settings, z.literal(false)]))
          .optional(),
      ]),
    ),
  )
  .prefault({})
  .describe(
    'The profiles to serve. Name one to turn it on; `site: false` turns the default off.',
  ) as z.ZodType<ProfileSettings>;

export interface Mount {
  definition: ProfileDefinition;
  settings: MountSettings;
  path: string;
}

/** The profiles that are on. `site` is, unless it is unnamed and another takes its endpoint. */
export function mountsOf(profiles: ProfileSettings): Mount[] {
  const named = PROFILES.flatMap((definition) => {
    const settings = profiles[definition.name];
    return settings ? [{ definition, settings, path: settings.endpoint ?? definition.endpoint }] : [];
  });
  const [site] = PROFILES;
  if (!site || profiles.site !== undefined || named.some(({ path }) => path === site.endpoint)) return named;
  return [{ definition: site, settings: {}, path: site.endpoint }, ...named];
}

/** A profile's standard limit, or the one that the owner gave it. */
export function limitOf(profiles: ProfileSettings, name: string, standard: Limit): Limit {
  const { limit } = profiles[name] || {};
  return limit === 'off' ? { ...standard, requests: Infinity } : { ...standard, ...limit };
}

export function mountProfiles(site: Site, profiles: ProfileSettings): Endpoint[] {
  return Array.from(
    groupBy(mountsOf(profiles), ({ path }) => path),
    ([path, mounts]): Endpoint => {
      const made = new Map(
        mounts.map(({ definition, settings }) => [definition.name, definition.create(site, settings)]),
      );
      const revisions = MCP_REVISIONS.filter((revision) =>
        mounts.every(({ settings }) => settings.revisions?.includes(revision) ?? true),
      );
      if (revisions.length === 0) throw new OwnerError(`The profiles on ${path} have no MCP revision in common.`);
      const limits = mounts.map(({ definition }) => ({
        definition,
        limit: limitOf(profiles, definition.name, definition.limit),
      }));
      const strictest = limits.reduce((a, b) =>
        b.limit.requests / b.limit.seconds < a.limit.requests / a.limit.seconds ? b : a,
      );
      const alongside = limits.map(({ limit }) => limit).filter(({ requests }) => requests < strictest.limit.requests);
      const limit = { ...strictest.limit, alongside };
      return {
        path,
        profiles: made,
        operations: [...made.values()].flatMap(({ operations }) => operations),
        revisions,
        limit,
        limitErrorCode: strictest.definition.limitErrorCode ?? -32000,
        plainRest: mounts.some(({ definition }) => definition.plainRest),
      };
    },
  );
}
