import { readFileSync } from 'node:fs';
import Database from 'libsql';
import type { Page } from '../src/core/page.js';
import { fromUtf8, toUtf8 } from '../src/core/text.js';
import { htmlConfig } from '../src/ingest/html/config.js';
import { convertHtml } from '../src/ingest/html/page.js';
import { loadStemmer } from '../src/node/stemmer.js';
import { createIndexBuilder } from '../src/search/builder.js';
import { openIndex } from '../src/search/open.js';
import { Layout } from '../src/search/ranking/layout.js';
import { openShard } from '../src/search/ranking/shard.js';
import { stopWordsOf } from '../src/search/stop-words.js';
import type { IndexSections, Stemmer } from '../src/search/types.js';
import { samplePages } from '../test/support/manual-pages.js';
import { pagesOf } from '../test/support/search.js';

const PASSAGES = 200_000;
const QUERIES = 400;
const WARM_UP = 3000;
const LIMIT = 10;

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** PostgreSQL's manual without link destinations, which FTS5 would otherwise index too. */
function readManual(): string[] {
  const settings = htmlConfig.parse(undefined);
  return samplePages('postgresql-doc-15', Infinity).map(({ file, address }) => {
    const { title, body } = convertHtml(readFileSync(file), { address, settings });
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are the converter's marks
    return `# ${title}\n\n${body.replace(/\(\u0001[^\u0001]*\u0001\)|\u0002[^\u0002]*\u0002/g, '')}\n`;
  });
}

/** The text of each passage, as the index cut it. */
function passagesOf(sections: IndexSections, pages: readonly Page[], stemmer: Stemmer): string[] {
  const shard = openShard(JSON.parse(fromUtf8(sections.shards!))[0], sections, stemmer);
  return pages.flatMap(({ bytes }, page) => {
    const layout = new Layout(shard, page);
    const startOf = (passage: number): number => layout.unitStart(layout.firstUnit(passage));
    return Array.from({ length: layout.passageCount }, (_, at) =>
      fromUtf8(bytes.subarray(startOf(at), startOf(at + 1))),
    );
  });
}

/** Seeded, all different: every second is three keywords, the others are questions of seven words from one passage. */
function makeQueries(passages: readonly string[], count: number): string[] {
  const stopWords = new Set(stopWordsOf('en'));
  const queries = new Set<string>();
  for (let seed = 1; queries.size < count; seed = (seed * 48_271) % 2_147_483_647) {
    const words = passages[seed % passages.length]!.toLowerCase().match(/[a-z]{2,}/g) ?? [];
    const keywords = words.filter((word) => !stopWords.has(word));
    if (keywords.length < 12) continue;
    const from = seed % 5;
    queries.add(
      queries.size % 2
        ? keywords.slice(from, from + 3).join(' ')
        : `How do I ${keywords[0]} ${words.slice(from + 3, from + 9).join(' ')}?`,
    );
  }
  return [...queries];
}

function openFts5(passages: readonly string[]): (query: string) => unknown[] {
  const database = new Database(':memory:');
  database.exec("CREATE VIRTUAL TABLE passages USING fts5(text, content='', tokenize='porter unicode61'); BEGIN");
  const insert = database.prepare('INSERT INTO passages (text) VALUES (?)');
  for (const text of passages) insert.run([text]);
  database.exec("COMMIT; INSERT INTO passages (passages) VALUES ('optimize')");
  const select = database.prepare(`SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY rank LIMIT ${LIMIT}`);
  const stopWords = new Set(stopWordsOf('en'));
  return (query) => {
    const words = (query.toLowerCase().match(/[a-z]+/g) ?? []).filter((word) => !stopWords.has(word));
    return select.all([words.map((word) => `"${word}"`).join(' OR ')]);
  };
}

function measure(
  name: string,
  buildMs: number,
  search: (query: string) => unknown[],
  queries: readonly string[],
): number {
  const times: number[] = [];
  const total = cpuMs(() => {
    for (const query of queries) {
      const start = performance.now();
      if (search(query).length === 0) throw new Error(`${name} found nothing for "${query}".`);
      times.push(performance.now() - start);
    }
  });
  times.sort((a, b) => a - b);
  const cells = [
    buildMs / 1000,
    times[times.length >> 1]!,
    times[Math.floor(times.length * 0.99)]!,
    total / queries.length,
  ];
  console.log(name.padEnd(10) + cells.map((cell) => cell.toFixed(2).padStart(14)).join(''));
  return total / queries.length;
}

/** A whole search, passage choice included, beside FTS5 ranking the same passages and returning only their numbers. */
export async function run(): Promise<void> {
  const stemmer = await loadStemmer();
  const manual = readManual();
  const copies = (count: number): Page[] =>
    pagesOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`/${at}`, manual[at % manual.length]!])));
  const once = copies(manual.length);
  const perPage = passagesOf(createIndexBuilder(stemmer).build(once), once, stemmer).length / once.length;
  const pages = copies(Math.ceil((PASSAGES * 1.01) / perPage));

  const builder = createIndexBuilder(stemmer, { incremental: true });
  let sections: IndexSections = {};
  const buildMs = cpuMs(() => {
    sections = builder.build(pages);
  });
  const edited = pages.with(0, { ...pages[0]!, contentHash: 'edited', bytes: toUtf8('# Edited\n'), length: 9 });
  const rebuildMs = cpuMs(() => builder.build(edited));
  const index = openIndex(sections, pages, { stemmer, settings: { synonyms: [] } });
  const passages = passagesOf(sections, pages, stemmer);
  const all = makeQueries(passages, WARM_UP + QUERIES);
  const queries = all.slice(WARM_UP);
  const search = (query: string): unknown[] => index.search({ query, limit: LIMIT });

  console.log(
    `Ranking ${passages.length.toLocaleString('en')} passages on ${pages.length.toLocaleString('en')} pages, ${QUERIES} queries, top ${LIMIT}`,
  );
  console.log(
    ''.padEnd(10) + ['build CPU s', 'median ms', 'p99 ms', 'CPU ms/query'].map((name) => name.padStart(14)).join(''),
  );
  all.slice(0, WARM_UP).forEach(search);
  const own = measure('sitewell', buildMs, search, queries);
  let fts5 = search;
  const ftsBuildMs = cpuMs(() => {
    fts5 = openFts5(passages);
  });
  all.slice(0, 20).forEach(fts5);
  const theirs = measure('FTS5', ftsBuildMs, fts5, queries);
  console.log(
    `FTS5 takes ${(theirs / own).toFixed(1)}x the CPU a query. Indexing again after one edit: ${rebuildMs.toFixed(0)} ms CPU.`,
  );
}
