import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { connectAgent, expectCitation } from '../support/agent.js';
import { startSite } from '../support/site.js';

const sample = (name: string) => fileURLToPath(new URL(`../../../shared/data/sites/${name}`, import.meta.url));

describe('Security 101 as a course catalogue', () => {
  const folder = sample('security-101');
  async function open(courses: object) {
    const site = await startSite({ folder, config: { profiles: { courses } } });
    return connectAgent(`${site.url}/api/mcp`);
  }

  it('is one course of 32 English lessons with no settings', async () => {
    const { call, readWhole } = await open({});
    const { courses } = await call('listCourses');
    expect(courses).toMatchObject([{ language: 'en', modulesRetrievable: 32 }]);
    const { modules } = await call('getCourseModules', { slug: courses[0].slug });
    expect(new Set(modules.map(({ id }) => id)).size).toBe(32);
    expect(modules[0].slug).toBe('the-cia-triad-and-other-key-concepts');
    const [best] = (await call('searchContent', { query: 'What is the shared responsibility model?' })).passages;
    expect(best.module).toBe(modules[5].id);
    expectCitation((await readWhole('getModuleContent', { slug: best.slug, module: best.module })).markdown, best);
  });

  it('is eight courses when grouped by number, in English or in German', async () => {
    const slugs = ['basics', 'identity', 'network', 'operations', 'applications', 'infrastructure', 'data', 'ai'];
    const courses = slugs.map((slug, index) => ({ slug, pages: `**/${index + 1}.*` }));
    for (const language of ['en', 'de']) {
      const { call } = await open({ courses, language });
      const listed = (await call('listCourses')).courses;
      expect(listed.map(({ modulesRetrievable }) => modulesRetrievable)).toEqual([7, 4, 4, 4, 3, 3, 3, 4]);
      expect(new Set(listed.map((course) => course.language))).toEqual(new Set([language]));
      const { modules } = await call('getCourseModules', { slug: 'identity' });
      expect(modules.at(-1).id).toBe('identity--end-of-module-quiz');
    }
  });
});

describe('the CNCF glossary as a knowledge base', async () => {
  const folder = sample('cncf-glossary');
  const urls = { category: '/categories/{category}/', topic: '/tags/{topic}/' };
  const site = await startSite({ folder, config: { profiles: { 'knowledge-base': { urls, limit: 'off' } } } });
  const { call, refusal, readWhole } = await connectAgent(`${site.url}/mcp`);

  it.each(readdirSync(`${folder}/content`))('lists every published term in %s', async (locale) => {
    const listed = [];
    for (const category of (await call('list_knowledge_categories', { locale })).categories) {
      for (const topic of category.topics) {
        expect(topic.url).toMatch(/^https:\/\/glossary\.cncf\.io\//);
        const request = { categorySlug: category.slug, topicSlug: topic.slug, locale };
        listed.push(...(await call('list_knowledge_topic_articles', request)).articles.map(({ url }) => url));
      }
    }
    const terms = site.snapshot.pages.filter(
      ({ origin }) =>
        new RegExp(`(?:^|/)${locale}/(?!_|search\\.md)[^/]+$`).test(origin) &&
        !/^layout: search/m.test(readFileSync(`${folder}/${origin}`, 'utf8')),
    );
    expect(terms.length).toBeGreaterThan(0);
    expect(listed.sort()).toEqual(terms.map(({ url }) => url).sort());
  });

  it('leads from a German query to a German definition, and mends English slugs', async () => {
    const [best] = (await call('search_knowledge_base', { query: 'Was ist eine Abstraktion?', locale: 'de' })).results;
    expect(best).toMatchObject({ categorySlug: 'eigenschaft', url: 'https://glossary.cncf.io/de/abstraction/' });
    expect(best.shortDefinition).toMatch(/^Mit Hilfe von Abstraktionen/);
    const slugsOf = ({ categorySlug, topicSlug, articleSlug }) => ({ categorySlug, topicSlug, articleSlug });
    expectCitation((await readWhole('get_knowledge_article', { ...slugsOf(best), locale: 'de' })).markdown, best);
    const [english] = (await call('search_knowledge_base', { query: 'abstraction' })).results;
    expect((await refusal('get_knowledge_article', { ...slugsOf(english), locale: 'de' })).slugs).toEqual(
      slugsOf(best),
    );
  });
});
