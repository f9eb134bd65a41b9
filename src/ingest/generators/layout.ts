import { HTML_FILE, MARKDOWN_FILE } from '../../core/file-names.js';
import { decodeText } from '../data/decode.js';
import { GENERATORS, showsSyntaxOf } from './all.js';
import type { Generator, Layout } from './generator.js';
import { addLanguages } from './languages.js';
import { locationSigns } from './placement.js';
import { type FolderView, Project } from './project.js';
import { rootFolderOf, suffixOf } from './roots.js';

export type { Layout };

const SAMPLE_SIZE = 40;
const FRONT_MATTER = /^\s*(?:---|\+\+\+)/;
const GENERATOR_CONFIG = /(?:^|\/)(?:_config|hugo|mkdocs|(?:docusaurus|astro)\.config)\.\w+$/;

/** Recognises the generator by its project's files, else by the pages' names and syntax. */
export function detectLayout(folder: FolderView): Layout {
  const markdown = folder.files.filter((file) => MARKDOWN_FILE.test(file));
  const layout = byLandmark(folder, markdown) ?? describe(bySigns(folder, markdown), folder, '') ?? plainLayout();
  const pages = folder.files.filter((file) => roleOf(file, layout) === 'page');
  const html = pages.filter((page) => HTML_FILE.test(page));
  const startOf = (file: string): string => decodeText((folder.read(file) ?? new Uint8Array()).subarray(0, 200));
  // Built HTML is not read twice: a sample tells it from the sources of a generator that is not known here.
  const isBuilt = layout.generator === 'plain' && !sampleOf(html).some((file) => FRONT_MATTER.test(startOf(file)));
  for (const file of isBuilt ? [] : html) {
    const start = startOf(file);
    if (FRONT_MATTER.test(start)) layout.sourceHtml.push(file);
    else if (/^\s*\{[%{#]/.test(start)) layout.ignored.push(file);
  }
  addLanguages(layout, folder, pages);
  return JSON.parse(JSON.stringify(layout));
}

export function plainLayout(project = ''): Layout {
  return {
    generator: 'plain',
    configured: false,
    site: {},
    project,
    roots: { [project]: { route: '' } },
    staticFolders: [],
    ignored: [],
    sourceHtml: [],
    ending: '',
    languageSuffixes: {},
    navigation: {},
    scopes: [],
    permalinks: {},
    variables: {},
    settings: {},
  };
}

/** An `asset` may be served when a page refers to it. Drafts and partials are pages, which report why they stay out. */
export function roleOf(file: string, layout: Layout): 'page' | 'asset' | 'ignored' {
  if (layout.ignored.some((folder) => file.startsWith(folder) && folder !== '')) return 'ignored';
  const isStatic = layout.staticFolders.some((folder) => file.startsWith(folder));
  const isContent = !isStatic && rootFolderOf(file, layout) !== undefined;
  if (MARKDOWN_FILE.test(file)) return isContent ? 'page' : 'ignored';
  const signs = locationSigns(file, layout);
  if (!HTML_FILE.test(file)) {
    return signs.some((sign) => sign !== 'partial') || GENERATOR_CONFIG.test(file) ? 'ignored' : 'asset';
  }
  // In built HTML, an underscore means nothing.
  if (layout.generator === 'plain') return 'page';
  if (signs.length > 0 || isSourceHtml(file, layout)) return 'ignored';
  return isContent ? 'page' : isStatic ? 'asset' : 'ignored';
}

/** The URL path of a file that is served as it is. */
export function assetPath(file: string, layout: Layout): string {
  const copied = layout.staticFolders.find((folder) => file.startsWith(folder));
  if (copied !== undefined) return `/${file.slice(copied.length)}`;
  const folder = rootFolderOf(file, layout);
  if (folder !== undefined) return `${layout.roots[folder]?.route}/${file.slice(folder.length)}`;
  return `/${file.startsWith(layout.project) ? file.slice(layout.project.length) : file}`;
}

/** The language that a file's folder or name gives it. */
export function languageOfFile(file: string, layout: Layout): string | undefined {
  const suffix = suffixOf(file, layout);
  return suffix ? layout.languageSuffixes[suffix] : layout.roots[rootFolderOf(file, layout) ?? '']?.language;
}

/** An HTML file with front matter is a generator's source: it converts as Markdown does, and is never served as it is. */
export function isSourceHtml(file: string, layout: Layout): boolean {
  return layout.sourceHtml.includes(file);
}

function describe(generator: Generator, folder: FolderView, project: string): Layout | undefined {
  const described = generator.describe(new Project(folder, project));
  return described && { ...plainLayout(project), generator: generator.name, ...described };
}

/** A project may lie up to two folders deep, if most of the pages are in it and not in a repository around it. */
function byLandmark(folder: FolderView, markdown: readonly string[]): Layout | undefined {
  const candidates: { generator: Generator; project: string }[] = [];
  for (const generator of Object.values(GENERATORS)) {
    if (!generator.landmark) continue;
    const pattern = new RegExp(`^((?:[^/]+/){0,2}?)(?:${generator.landmark})`);
    const projects = new Set(folder.files.flatMap((file) => pattern.exec(file)?.[1] ?? []));
    for (const project of projects) candidates.push({ generator, project });
  }
  const pages = folder.files.filter(
    (file) => HTML_FILE.test(file) || (MARKDOWN_FILE.test(file) && !isRepositoryFile(file)),
  );
  const found: Layout[] = [];
  for (const { generator, project } of candidates.sort((a, b) => a.project.length - b.project.length)) {
    if (pages.filter((file) => file.startsWith(project)).length * 2 < pages.length) continue;
    const layout = describe(generator, folder, project);
    const hasPages = layout && markdown.some((file) => roleOf(file, layout) === 'page');
    if (!layout || !(hasPages || (layout.configured && generator.name === 'jekyll'))) continue;
    if (layout.configured) return layout;
    // Many tools have a `config.yaml`.
    if (generator.name !== 'hugo' || layout.settings.hasBundles) found.push(layout);
  }
  return found[0];
}

function isRepositoryFile(file: string): boolean {
  return /(?:^|\/)(?:README|CHANGELOG|CONTRIBUTING|LICENSE|SECURITY|CODE_OF_CONDUCT|AGENTS)\.\w+$/.test(file);
}

function sampleOf(files: readonly string[]): string[] {
  return files
    .slice(0, SAMPLE_SIZE)
    .map((_, index, { length }) => files[Math.floor((index * files.length) / length)] ?? '');
}

function bySigns(folder: FolderView, markdown: readonly string[]): Generator {
  const generators = Object.values(GENERATORS);
  const named = generators.find(({ fileSign }) => fileSign && folder.files.some((file) => fileSign.test(file)));
  if (named) return named;
  const texts = sampleOf(markdown).map((file) =>
    decodeText((folder.read(file) ?? new Uint8Array()).subarray(0, 20_000)),
  );
  const votes = generators.map((generator) => texts.filter((text) => showsSyntaxOf(generator, text)).length);
  const most = Math.max(...votes);
  // Built HTML with a few Markdown files in it is no generator's source.
  const isSource = folder.files.filter((file) => HTML_FILE.test(file)).length <= markdown.length;
  return (isSource && most > 0 && most * 10 >= texts.length && generators[votes.indexOf(most)]) || GENERATORS.plain;
}
