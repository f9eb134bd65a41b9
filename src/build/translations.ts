import { primaryLanguage } from '../core/language.js';
import type { Links } from './links.js';
import type { Sourced } from './selection.js';

/** The path without the folder or suffix that names the page's language: `/de/a` and `/a.de` are both `/a`. */
function neutralPath(path: string, language: string): string {
  const names = [language.toLowerCase(), primaryLanguage(language)];
  const segments = path.split('/');
  const folder = segments.findIndex((segment) => names.includes(segment.toLowerCase().replace('_', '-')));
  if (folder > 0) return segments.toSpliced(folder, 1).join('/') || '/';
  const dot = path.lastIndexOf('.');
  return dot > 0 && names.includes(path.slice(dot + 1).toLowerCase())
    ? path.slice(0, dot).replace(/\/index$/, '') || '/'
    : path;
}

/** Each page's translation key by path: its own, or its neutral path, with pages joined by `hreflang` on one key. */
export function translationKeys(pages: Iterable<Sourced>, defaultLanguage: string, links: Links): Map<string, string> {
  const keys = new Map<string, string>();
  const linked: Sourced[] = [];
  for (const sourced of pages) {
    const { path, translationKey, language = defaultLanguage, alternates } = sourced.page;
    keys.set(path, translationKey ?? neutralPath(path, language));
    if (alternates) linked.push(sourced);
  }

  const joinedTo = new Map<string, string>();
  const rootOf = (key: string): string => {
    let root = key;
    for (let next = joinedTo.get(root); next !== undefined; next = joinedTo.get(root)) root = next;
    return root;
  };
  for (const sourced of linked) {
    const own = keys.get(sourced.page.path) ?? '';
    for (const [language, href] of Object.entries(sourced.page.alternates ?? {})) {
      const other = keys.get(links.resolve(href, sourced).page ?? '');
      if (other === undefined || language === 'x-default') continue;
      const [first = '', second = ''] = [rootOf(own), rootOf(other)].sort();
      if (first !== second) joinedTo.set(second, first);
    }
  }
  if (joinedTo.size > 0) for (const [path, key] of keys) keys.set(path, rootOf(key));
  return keys;
}
