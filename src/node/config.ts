import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { appConfig } from '../app/config.js';
import { checkConfig } from '../app/config-problems.js';
import { OwnerError } from '../core/errors.js';
import { htmlConfig } from '../ingest/html/config.js';
import { crawlSourceConfig } from '../sources/crawl/config.js';
import { payloadSourceConfig } from '../sources/payload/config.js';

export const CONFIG_FILE = 'sitewell.config.yaml';

const folderSourceConfig = z
  .strictObject({ folder: z.string().describe('A folder of Markdown or built HTML, from the config file.') })
  .describe('A folder.');

const sourceConfig = z.union([folderSourceConfig, crawlSourceConfig, payloadSourceConfig]);

export const nodeConfig = z.strictObject({
  sources: z
    .array(sourceConfig)
    .optional()
    .describe(
      'Where the content is. Defaults to the folder of the config file. The first source with a path keeps it.',
    ),
  exclude: z
    .array(
      z
        .string()
        .regex(/^[^!]/, 'expected a glob such as "internal/**" (an exception with ! is not supported)')
        .regex(/^(?!https?:\/\/)/, 'expected a path within the site, such as "/internal"'),
    )
    .default([])
    .describe('Globs of files or page paths to leave out, as in `.gitignore` but without `!`.'),
  staging: z
    .strictObject({
      ignoreNoindex: z.boolean().default(false).describe('Publish pages marked `noindex`.'),
      ignoreRobots: z.boolean().default(false).describe('Publish pages that robots.txt excludes.'),
    })
    .prefault({})
    .describe('Lifts two rules for a staging site. Drafts and private pages stay out.'),
  html: htmlConfig,
  ...appConfig.shape,
});

export type Config = z.output<typeof nodeConfig>;
export type ConfigInput = z.input<typeof nodeConfig>;
export type SourceSettings = z.output<typeof sourceConfig> | { snapshot: string };

export interface ProjectOptions {
  /** A folder, an http(s) URL or a snapshot file. Defaults to the configured sources. */
  source?: string | undefined;
  /** A config file, or the settings themselves. Defaults to `sitewell.config.yaml` in the source folder. */
  config?: string | ConfigInput | undefined;
  /** Where the secret and the forms' database are kept. Defaults to `.sitewell` beside the config. */
  stateDir?: string | undefined;
}

/** What to serve and how, with every path absolute. */
export interface Project {
  config: Config;
  sources: SourceSettings[];
  /** Whether the sources were named, by an argument or the config, rather than assumed. */
  sourcesAreNamed: boolean;
  configFile: string | undefined;
  stateDir: string;
}

async function readConfigFile(file: string): Promise<Config> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new OwnerError(`There is no config file at ${file}.`);
  const [{ isMap, isNode, isScalar, LineCounter, parseDocument, visit }, { legacyHookDecode }] = await Promise.all([
    import('yaml'),
    import('@exodus/bytes/encoding-lite.js'),
  ]);
  const lineCounter = new LineCounter();
  const text = legacyHookDecode(readFileSync(file), 'utf-8');
  if (text.includes('\ufffd')) throw new OwnerError(`${file} is in an unknown encoding. Save it as UTF-8.`);
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), { lineCounter, merge: true });
  const [fault] = document.errors;
  if (fault) throw new OwnerError(`${file} is not valid YAML: ${fault.message.trimEnd()}`);
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      const { line } = lineCounter.linePos(alias.range?.[0] ?? 0);
      throw new OwnerError(`${file} is not valid YAML at line ${line}: put "*${alias.source}" in quotes.`);
    },
  });
  const lineOf = (path: readonly PropertyKey[]): number | undefined => {
    const parent = document.getIn(path.slice(0, -1), true);
    const pair = isMap(parent) ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1)) : undefined;
    const node = pair?.key ?? document.getIn(path, true) ?? parent;
    return isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined;
  };
  // Where the schema wants text, a number such as the revision 1234567 is text; where it wants a switch, `yes` is one.
  for (const issue of leafIssues(nodeConfig.safeParse(document.toJS() ?? {}).error?.issues ?? [], [])) {
    const node = document.getIn(issue.path, true);
    if (!isScalar(node) || issue.code !== 'invalid_type') continue;
    const written = node.source ?? '';
    if (issue.expected === 'boolean' && /^(?:yes|no|on|off)$/i.test(written))
      node.value = /^(?:yes|on)$/i.test(written);
    else if (issue.expected === 'string' && typeof node.value === 'number') node.value = written;
    else if (issue.expected === 'string' && node.value === null && typeof issue.path.at(-1) === 'string')
      document.deleteIn(issue.path);
    else if (issue.expected === 'object' && node.value === null) document.setIn(issue.path, document.createNode({}));
    // `a, b` may be one name or two, so it stays a mistake.
    else if (issue.expected === 'array' && !written.includes(', '))
      document.setIn(issue.path, document.createNode(node.value === null ? [] : [node.value]));
  }
  return checkConfig(nodeConfig, document.toJS() ?? {}, { name: file, lineOf });
}

function leafIssues(issues: readonly z.core.$ZodIssue[], above: readonly PropertyKey[]): z.core.$ZodIssue[] {
  return issues.flatMap((issue) => {
    const path = [...above, ...issue.path];
    return issue.code === 'invalid_union' ? leafIssues(issue.errors.flat(), path) : [{ ...issue, path }];
  });
}

function describeSource(source: string): SourceSettings {
  if (/^https?:\/\//i.test(source)) return checkConfig(crawlSourceConfig, { url: source }, { name: 'The source' });
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats)
    throw new OwnerError(`There is no folder or snapshot file at ${resolve(source)}. A URL starts with https://.`);
  return stats.isDirectory() ? { folder: resolve(source) } : { snapshot: resolve(source) };
}

export async function loadProject({ source, config: given, stateDir }: ProjectOptions): Promise<Project> {
  const named = source === undefined ? undefined : describeSource(source);
  const folder = named && 'folder' in named ? named.folder : resolve();
  const found = [CONFIG_FILE, 'sitewell.config.yml'].map((name) => join(folder, name)).find(existsSync);
  const configFile = typeof given === 'string' ? resolve(given) : given ? undefined : found;
  const config = configFile
    ? await readConfigFile(configFile)
    : checkConfig(nodeConfig, given ?? {}, { name: 'The config' });
  const home = configFile ? dirname(configFile) : folder;

  const configured = config.sources?.map((each) =>
    'folder' in each ? { folder: resolve(typeof given === 'object' ? '' : home, each.folder) } : each,
  );
  // Naming the config's own folder means "this project"; naming a configured URL keeps its settings.
  const isHome = named && 'folder' in named && configFile !== undefined && named.folder === home;
  const sameUrl =
    named && 'url' in named ? configured?.find((each) => 'url' in each && each.url === named.url) : undefined;
  return {
    config,
    sources: named && !(isHome && configured) ? [sameUrl ?? named] : (configured ?? [{ folder: home }]),
    sourcesAreNamed: Boolean(named ?? configured),
    configFile,
    stateDir: resolve(stateDir ?? join(home, '.sitewell')),
  };
}

export function configJsonSchema(): object {
  return { title: CONFIG_FILE, ...z.toJSONSchema(nodeConfig, { io: 'input' }) };
}
