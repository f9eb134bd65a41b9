import type * as z from 'zod';
import { addTo, countIn } from '../../core/group.js';
import { lazy } from '../../core/lazy.js';
import type { Page } from '../../core/page.js';
import { withAnchor } from '../../core/paths.js';
import { defineOperation, type Operation } from '../../operations/operation.js';
import type { Site } from '../../operations/site.js';
import type { Hit } from '../../search/types.js';
import { fold, wordsOf } from '../shared/names.js';
import { partNamed } from '../shared/sections.js';
import { type Catalog, type Course, type Module, requireContent } from './catalog.js';
import { searchInput, searchOutput } from './schemas.js';

const PASSAGES_PER_MODULE = 3;
/** How many more passages are weighed when the query names a course or a kind of block. */
const WIDENING = 3;
const CONTEXT_WEIGHT = 2;

const BLOCKS: [kind: string, line: RegExp][] = [
  ['code', /^ {0,8}(?:```|~~~)/m],
  ['table', /^\|.*\|$/m],
  ['note', /^>/m],
  ['list', /^(?:[-*+]|\d{1,9}[.)]) /m],
];

const BLOCK_WORDS: Record<string, string> = {
  code: 'code codigo snippet kod',
  table: 'table tables tabela tabelas tabelle tabulka tabla',
  list: 'list checklist lista liste zoznam',
};
const BLOCK_NAMED = new Map(
  Object.entries(BLOCK_WORDS).flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind])),
);

/** The part of a lesson that the heading announces, else the most telling block in the passage. */
function kindOf({ heading, text }: Hit): string {
  const part = heading.level > 1 ? partNamed(heading.text) : undefined;
  return part ?? BLOCKS.find(([, line]) => line.test(text))?.[0] ?? 'text';
}

function titleWords({ facts }: Course): string[] {
  return wordsOf(fold(facts.title)).filter((word) => word.length > 3);
}

/** The modules that one search reads. */
interface Scope {
  modules: Map<Page, Module>;
  languages: string[];
  /** The courses by each word of their titles. */
  titles: Map<string, Course[]>;
  coverage: z.output<typeof searchOutput>['coverage'];
}

function scopeOf(courses: Course[], modules: Map<Page, Module>): Scope {
  const titles = new Map<string, Course[]>();
  for (const course of courses.length > 1 ? courses : []) {
    for (const word of new Set(titleWords(course))) addTo(titles, word, course);
  }
  return {
    modules,
    titles,
    languages: [...new Set(Array.from(modules.keys(), (page) => page.language))],
    coverage: {
      courses: courses.filter((course) => course.modules.length > 0).length,
      modulesDeclared: courses.reduce((sum, course) => sum + course.declared, 0),
      modulesSearched: courses.reduce((sum, course) => sum + course.modules.length, 0),
    },
  };
}

/** The courses of which the query has most of the title. */
function coursesNamed(words: string[], { titles }: Scope): Set<Course> {
  const counts = new Map<Course, number>();
  for (const word of words) for (const course of titles.get(word) ?? []) countIn(counts, course);
  return new Set(
    [...counts].filter(([course, count]) => count * 2 > titleWords(course).length).map(([named]) => named),
  );
}

/** The index knows a passage's page and heading. Its course and its kind of block are weighed here. */
function rank(site: Site, scope: Scope, query: string, limit: number): { hit: Hit; module: Module; kind: string }[] {
  if (scope.modules.size === 0) return [];
  const words = [...new Set(wordsOf(fold(query)))];
  const kinds = new Set(words.flatMap((word) => BLOCK_NAMED.get(word) ?? partNamed(word) ?? []));
  const courses = coursesNamed(words, scope);
  const hits = site.snapshot.index.search({
    query,
    limit: kinds.size + courses.size > 0 ? limit * WIDENING : limit,
    languages: scope.languages,
    accept: (page) => scope.modules.has(page),
    passagesPerPage: Math.max(PASSAGES_PER_MODULE, Math.ceil(limit / scope.modules.size)),
  });
  return hits
    .flatMap((hit, place) => {
      const module = scope.modules.get(hit.page);
      if (!module) return [];
      const kind = kindOf(hit);
      const named = Number(kinds.has(kind)) + Number(courses.has(module.course));
      return { hit, module, kind, score: CONTEXT_WEIGHT ** named / (place + 2) };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

export function searchOperation(site: Site, catalog: () => Catalog): Operation {
  const citation = { revision: site.snapshot.revision };
  const everything = lazy(() => scopeOf([...catalog().courses.values()], catalog().byPage));
  const scopes = new Map<Course, Scope>();

  function within(slug: string): Scope {
    const course = requireContent(catalog(), slug);
    const scope =
      scopes.get(course) ?? scopeOf([course], new Map(course.modules.map((module) => [module.page, module])));
    scopes.set(course, scope);
    return scope;
  }

  return defineOperation({
    name: 'searchContent',
    title: 'Search the courses',
    description: 'Literal passages of the modules, best first, each with the course slug and module id to read on.',
    input: searchInput,
    output: searchOutput,
    run({ query, slug, limit }) {
      const scope = slug ? within(slug) : everything();
      const passages = rank(site, scope, query, limit).map(({ hit: { page, heading, text, range }, module, kind }) => ({
        slug: module.course.facts.slug,
        module: module.id,
        context: [module.course.facts.title, page.title, ...(heading.level > 1 ? [heading.text] : [])].join(' › '),
        sectionIndex: Math.max(
          0,
          page.headings.findIndex(({ start }) => start === heading.start),
        ),
        sectionKind: kind,
        url: withAnchor(page.url, heading.anchor),
        text,
        range,
        contentHash: page.contentHash,
        citation,
      }));
      return { passages, coverage: scope.coverage };
    },
    note: ({ query, slug }, output) => ({ query, course: slug, results: output?.passages.length }),
  });
}
