import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { courses } from '../../src/profiles/courses/profile.js';
import { type Files, startSite, writeFolder } from '../support/site.js';

const page = (title: string, body = 'Some text.', matter = '') => `---\ntitle: ${title}\n${matter}\n---\n\n${body}\n`;

async function startCourses(files: Files, settings = {}) {
  const site = await startSite({ files, config: { language: 'en', profiles: { courses: settings } } });
  const call = (name: string, args = {}) => site.call(name, args, '/api/mcp');
  return {
    site,
    call,
    rpc: (method: string, params = {}) => site.rpc(method, params, '/api/mcp'),
    findings: () => courses.findings!(site.app.site, courses.settings.parse(settings)),
    outline: async (slug: string, key = 'id') => (await call('getCourseModules', { slug })).modules.map((m) => m[key]),
    slugs: async () => (await call('listCourses')).courses.map(({ slug }) => slug),
  };
}

describe('ids and cursors', () => {
  it('keeps ids through a reordering, an edit and a new slug, and refuses the old cursor', async () => {
    const long = 'A sentence of the lesson.\n\n'.repeat(200);
    const { site, call, outline } = await startCourses({
      'courses/1-web/1-intro.md': page('Intro', long),
      'courses/1-web/2-links.md': page('Links', 'Text.', 'id: L-7'),
      'courses/1-web/lesson-10-forms.md': page('Forms'),
    });
    expect(await outline('web')).toEqual(['web--intro', 'L-7', 'web--forms']);
    const request = { slug: 'web', module: 'web--intro', maxChars: 2000 };
    const { nextCursor: cursor } = await call('getModuleContent', request);

    const move = (from: string, to: string) => renameSync(join(site.folder, from), join(site.folder, to));
    move('courses/1-web', 'courses/2-web');
    move('courses/2-web/1-intro.md', 'courses/2-web/3-intro.md');
    await site.refresh();
    expect(await outline('web')).toEqual(['L-7', 'web--intro', 'web--forms']);
    expect((await call('getModuleContent', { ...request, cursor })).range.start).toBeGreaterThan(0);

    writeFolder({ 'courses/2-web/3-intro.md': page('Welcome', long, 'slug: welcome') }, site.folder);
    await site.refresh();
    expect((await call('getModuleContent', { ...request, cursor })).code).toBe('invalid_cursor');
    expect((await call('getModuleContent', request)).title).toBe('Welcome');
  });

  it('settles collisions without handing the shared name to anyone, and reports them', async () => {
    const { outline, findings } = await startCourses({
      'courses/c/1.1 Quiz.md': page('Quiz'),
      'courses/c/1.2 Quiz.md': page('Quiz'),
      'courses/c/2-style/1-notes.md': page('Notes'),
      'courses/c/3-script/1-notes.md': page('Notes'),
      'courses/c/4-a.md': page('A', 'Text.', 'id: same'),
      'courses/c/5-b.md': page('B', 'Text.', 'id: same'),
    });
    expect(await outline('c')).toEqual([
      'c--1-1-quiz',
      'c--1-2-quiz',
      'c--style-notes',
      'c--script-notes',
      'same-a',
      'same-b',
    ]);
    expect(findings()).toHaveLength(3);
    expect(findings().join()).toContain('courses/c/1.2 Quiz.md is "c--1-2-quiz"');
  });

  it('gives every module an ASCII slug that reaches it and no other', async () => {
    const names = ['1-Größe', '2-introdução', '3-入门', '4-进阶', '5-C', '6-C++', '7-links'];
    const { call, outline } = await startCourses({
      ...Object.fromEntries(names.map((name) => [`kurse/Übung/${name}.md`, page(name)])),
      'kurse/Übung/8-other.md': page('8-other', 'Text.', 'id: links'),
    });
    const slugs = await outline('ubung', 'slug');
    expect(slugs.slice(0, 2)).toEqual(['grosse', 'introducao']);
    for (const [index, module] of slugs.entries()) {
      expect(module).toMatch(/^[a-z\d-]+$/);
      expect((await call('getModuleContent', { slug: 'ubung', module })).title).toBe([...names, '8-other'][index]);
    }
  });

  it("lists resources 100 a page, and refuses another revision's cursor", async () => {
    const files = Array.from({ length: 230 }, (_, n) => [`courses/big/${n}-part${n}x.md`, page(`Part ${n}`)]);
    const { site, rpc } = await startCourses(Object.fromEntries(files));
    const pages = [(await rpc('resources/list')).result];
    while (pages.at(-1).nextCursor)
      pages.push((await rpc('resources/list', { cursor: pages.at(-1).nextCursor })).result);
    expect(pages.slice(0, 2).map(({ resources }) => resources.length)).toEqual([100, 100]);
    expect(
      pages.flatMap(({ resources }) => resources.map(({ uri }) => uri)).filter((uri) => uri.startsWith('site:')),
    ).toEqual(files.map((_, n) => `site://big/part${n}x`));
    writeFolder({ 'courses/big/0-part0x.md': page('Edited') }, site.folder);
    await site.refresh();
    expect((await rpc('resources/list', { cursor: pages[0].nextCursor })).error.code).toBe(-32602);
  });
});

describe('finding courses', () => {
  it('takes numbered lessons at the top as one course, and folders there as one each', async () => {
    const lessons = {
      'README.md': page('Knots'),
      '01-bowline/README.md': page('Bowline'),
      '02-hitch.md': page('Hitch'),
    };
    const one = await startCourses({ ...lessons, 'about.md': page('About') });
    expect(await one.outline('course')).toEqual(['course--bowline', 'course--hitch']);
    const many = await startCourses({
      'about.md': page('About'),
      'sails/1-a.md': page('A'),
      'tides/1-b.md': page('B'),
    });
    expect(await many.slugs()).toEqual(['sails', 'tides']);
  });

  it("takes no language's folder for a course", async () => {
    const files = { 'sails/1-a.md': page('A'), 'de/segel/1-b.md': page('B') };
    expect(await (await startCourses(files)).slugs()).toEqual(['sails']);
    expect(await (await startCourses(files, { language: 'de' })).slugs()).toEqual(['segel']);
  });

  it('groups pages by the config, in the order of its globs', async () => {
    const { call, outline, slugs } = await startCourses(
      { 'a/x.md': page('X'), 'a/y.md': page('Y'), 'b/z.md': page('Z') },
      {
        courses: [
          { slug: 'mix', level: 'easy', pages: ['/b/**', 'a/y.md'] },
          { slug: 'soon', title: 'Soon' },
        ],
      },
    );
    expect(await slugs()).toEqual(['mix', 'soon']);
    expect(await outline('mix', 'title')).toEqual(['Z', 'Y']);
    expect((await call('getCourseDetails', { slug: 'mix' })).level).toBe('easy');
    expect((await call('getCatalogManifest')).gaps).toMatchObject([{ slug: 'soon', code: 'no_modules' }]);
  });

  it('takes modules that name their course, as a CMS keeps them', async () => {
    const { outline } = await startCourses({
      'courses/web.md': page('The web'),
      'lessons/a.md': page('A', 'Text.', 'id: 12\norder: 2\ncourse: { id: 3, slug: web }'),
      'lessons/b.md': page('B', 'Text.', 'id: 13\norder: 1\ncourse: The web'),
    });
    expect(await outline('web')).toEqual(['13', '12']);
  });

  it('lists one language of a translated course', async () => {
    const files = { 'courses/web/1-a.md': page('Hello'), 'de/courses/web/1-a.md': page('Hallo') };
    expect(await (await startCourses(files)).outline('web', 'title')).toEqual(['Hello']);
    expect(await (await startCourses(files, { language: 'de' })).outline('web', 'title')).toEqual(['Hallo']);
  });

  it('reads facts under the keys that people write', async () => {
    const { call } = await startCourses({
      'cursos/web/index.md': page('Web', 'Texto.', 'Nível: básico\npré-requisitos: html\nTrilha: front\nduração: 90'),
    });
    expect(await call('getCourseDetails', { slug: 'web' })).toMatchObject({
      level: 'básico',
      prerequisites: ['html'],
      track: 'front',
      duration: '90',
    });
  });
});

describe('the manifest', () => {
  const syllabus = { 'courses/web/index.md': page('Web', 'Text.', 'modules: [Second, first, secret]') };
  const modules = { 'courses/web/first.md': page('First'), 'courses/web/x.md': page('Second') };

  it('shows a draft exactly as a module that was never written', async () => {
    const draft = { 'courses/web/secret.md': page('Secret', 'Text.', 'draft: true') };
    const withDraft = await startCourses({ ...syllabus, ...modules, ...draft });
    const without = await startCourses({ ...syllabus, ...modules });
    const { revision, ...manifest } = await withDraft.call('getCatalogManifest');
    expect(await without.call('getCatalogManifest')).toMatchObject(manifest);
    expect(manifest).toMatchObject({ modulesDeclared: 3, modulesRetrievable: 2, gaps: [{ code: 'not_published' }] });
    expect(JSON.stringify(manifest)).not.toMatch(/secret/i);
    expect(await without.outline('web', 'title')).toEqual(['Second', 'First']);
  });

  it('counts a module that cannot be read, with its reason and without its name', async () => {
    const { call } = await startCourses({ ...modules, 'courses/web/huge.md': `# Huge\n\n${'x'.repeat(17 * 2 ** 20)}` });
    const manifest = await call('getCatalogManifest');
    expect(manifest).toMatchObject({
      modulesDeclared: 3,
      gaps: [{ slug: 'web', code: 'unreadable', modules: 1, reason: expect.stringContaining('MiB') }],
    });
    expect(JSON.stringify(manifest)).not.toContain('huge');
  });
});

describe('searchContent', async () => {
  const filler = 'These words make the section long enough to be a passage of its own. '.repeat(8);
  const table = '| Knot | Use |\n|---|---|\n| Bowline | A fixed loop |';
  const { call } = await startCourses(
    {
      'a.md': page(
        'Rope',
        `## Bowline\n\nA bowline, the bowline. ${filler}\n\n## Exercise\n\nTie a bowline. ${filler}`,
      ),
      'b.md': page('Overview', table),
      'c.md': page('Bowline', 'A bowline holds.'),
      'blog.md': page('Bowline news', 'The bowline again.'),
    },
    {
      courses: [
        { slug: 'sail', title: 'Sailing', pages: ['a', 'b'] },
        { slug: 'climb', title: 'Climbing', pages: 'c' },
      ],
    },
  );
  const best = async (query: string, slug?: string) => (await call('searchContent', { query, slug })).passages[0];

  it('weighs the course and the kind of block that a query names', async () => {
    expect(await best('bowline')).toMatchObject({ slug: 'climb', sectionKind: 'text', sectionIndex: 0 });
    expect(await best('bowline sailing')).toMatchObject({ slug: 'sail' });
    expect(await best('bowline exercise')).toMatchObject({ sectionKind: 'exercise', sectionIndex: 2 });
    expect(await best('bowline table', 'sail')).toMatchObject({ sectionKind: 'table' });
  });

  it('searches modules alone, and says what it searched', async () => {
    expect(await call('searchContent', { query: 'news' })).toEqual({
      passages: [],
      coverage: { courses: 2, modulesDeclared: 3, modulesSearched: 3 },
    });
  });
});

describe('without business facts', async () => {
  const prompts = { answer: { name: 'ask', arguments: { question: 'q' }, text: 'Answer {{q}} or {{typo}}.' } };
  const { rpc, findings } = await startCourses({ 'courses/a/b.md': page('B') }, { prompts });

  it('lists none of their tools', async () => {
    expect((await rpc('tools/list')).result.tools.map(({ name }) => name)).toEqual([
      'listCourses',
      'getCourseDetails',
      'getCatalogManifest',
      'getCourseModules',
      'getModuleContent',
      'searchContent',
    ]);
  });

  it("has English prompts, with the owner's names and wording", async () => {
    expect((await rpc('prompts/list')).result.prompts.map(({ name }) => name)).toEqual(['ask', 'plan-study-path']);
    const { text } = (await rpc('prompts/get', { name: 'ask', arguments: { q: 'why' } })).result.messages[0].content;
    expect(text).toMatch(/^Answer <data name="q">why<\/data> or/);
    expect(text).not.toContain('getBusinessInfo');
    expect(findings()).toEqual([expect.stringContaining('{{typo}}')]);
  });

  it.each(['Only R$ 490.', 'It costs 20 €.', 'Write to a@b.example.', 'Until 2027-01-31.', 'Call +55 81 5550-0100.'])(
    'refuses a prompt that says "%s"',
    (text) => {
      const { error } = courses.settings.safeParse({ prompts: { custom: [{ name: 'a', text }] } });
      expect(error?.message).toContain('no price, date or contact');
    },
  );
});
