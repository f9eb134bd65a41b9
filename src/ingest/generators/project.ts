import { posix } from 'node:path';
import { messageOf } from '../../core/errors.js';
import { type Fields, toFields } from '../../core/fields.js';
import { toLanguageTag } from '../../core/language.js';
import { type SiteFacts, SourceError } from '../../core/source.js';
import { decodeText } from '../data/decode.js';
import { toText } from '../data/fields.js';
import { readScript } from '../data/literals.js';
import { parseStructured } from '../data/structured.js';
import type { Layout } from './generator.js';

export interface FolderView {
  /** Relative, with `/`, sorted. */
  files: readonly string[];
  read(file: string): Uint8Array | undefined;
}

/** A generator's project inside the source folder. Its methods take names from the project's own folder. */
export class Project {
  readonly folder: string;
  readonly files: readonly string[];
  private readonly view: FolderView;

  constructor(view: FolderView, folder: string) {
    this.view = view;
    this.folder = folder;
    this.files = folder
      ? view.files.filter((file) => file.startsWith(folder)).map((file) => file.slice(folder.length))
      : view.files;
  }

  find(pattern: RegExp): string | undefined {
    return this.files.find((file) => pattern.test(file));
  }

  /** A folder as the layout names it. */
  resolve(...parts: string[]): string {
    const folder = posix.join(this.folder || '.', ...parts, './');
    return folder === './' ? '' : folder;
  }

  hasFolder(name: string): boolean {
    const folder = this.resolve(name);
    return this.view.files.some((file) => file.startsWith(folder));
  }

  text(file: string | undefined): string {
    const bytes = file === undefined ? undefined : this.view.read(this.folder + file);
    return bytes ? decodeText(bytes) : '';
  }

  /** A YAML, TOML or JSON config. One that cannot be read stops the build, since it may be what withholds a page. */
  config(file: string | undefined): Fields {
    const text = this.text(file);
    try {
      // JSON is YAML too, which forgives its trailing commas.
      return text ? toFields(parseStructured(text, /\.toml$/i.test(file ?? '') ? 'toml' : 'yaml')) : {};
    } catch (error) {
      const cause = messageOf(error).split('\n', 1)[0]?.replace(/:$/, '');
      throw new SourceError(`${this.folder}${file} cannot be read: ${cause}. It decides which pages are public.`);
    }
  }

  /** The object literals of a JavaScript or TypeScript config, outer ones first. */
  objects(file: string | undefined): Fields[] {
    return readScript(this.text(file)).objects.reverse();
  }
}

export function siteFacts(facts: { [Key in keyof SiteFacts]?: unknown } & { base?: unknown }): SiteFacts {
  const origin = toText(facts.url) ?? '';
  const base = toRoute(facts.base);
  // The address that a generator's starter project ships with is no one's site.
  const isReal = /^https?:\/\/(?!localhost|127\.|your-docusaurus)/i.test(origin) && URL.canParse(origin);
  const url = origin.replace(/\/+$/, '');
  return {
    title: toText(facts.title),
    description: toText(facts.description),
    url: isReal ? (url.endsWith(base) ? url : url + base) : undefined,
    language: toLanguageTag(toText(facts.language) ?? ''),
  };
}

/** `docs/` and `/docs` are both the route `/docs`; `/` is the empty one. */
export function toRoute(value: unknown): string {
  return posix.join('/', toText(value) ?? '').replace(/\/$/, '');
}

/** Numbers a menu's entries in the order given. A page listed twice keeps its first place. */
export function toNavigation(entries: readonly (readonly [key: string, title?: string])[]): Layout['navigation'] {
  return Object.fromEntries(entries.map(([key, title], index) => [key, { order: index + 1, title }]).reverse());
}
