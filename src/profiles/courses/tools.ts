import type * as z from 'zod';
import { creditOf } from '../../operations/credit.js';
import { readFragment } from '../../operations/fragment.js';
import { defineOperation, type Operation } from '../../operations/operation.js';
import type { Site } from '../../operations/site.js';
import { noArguments } from './business.js';
import { type Catalog, type Course, requireContent, requireCourse, requireModule } from './catalog.js';
import {
  contentInput,
  contentOutput,
  courseInput,
  coursesOutput,
  detailsOutput,
  manifestOutput,
  modulesOutput,
} from './schemas.js';

function inventoryOf({ modules, declared }: Course): {
  retrievable: boolean;
  modulesDeclared: number;
  modulesRetrievable: number;
} {
  return { retrievable: modules.length > 0, modulesDeclared: declared, modulesRetrievable: modules.length };
}

function manifestOf({ snapshot }: Site, catalog: Catalog): z.output<typeof manifestOutput> {
  const courses = [...catalog.courses.values()];
  const modulesDeclared = courses.reduce((sum, course) => sum + course.declared, 0);
  const modulesRetrievable = courses.reduce((sum, course) => sum + course.modules.length, 0);
  return {
    revision: { buildSha: snapshot.revision, contentLastModified: snapshot.lastModified },
    courseCount: courses.length,
    modulesDeclared,
    modulesRetrievable,
    coverageRate: modulesDeclared === 0 ? 0 : modulesRetrievable / modulesDeclared,
    courses: courses.map((course) => ({ slug: course.facts.slug, title: course.facts.title, ...inventoryOf(course) })),
    gaps: courses.flatMap(({ facts, gaps }) => gaps.map((gap) => ({ slug: facts.slug, ...gap }))),
  };
}

export function catalogOperations(site: Site, catalog: () => Catalog): Operation[] {
  const citation = { revision: site.snapshot.revision };
  return [
    defineOperation({
      name: 'listCourses',
      title: 'List courses',
      description: 'Every course with its slug, level, prerequisites and track, and whether its modules can be read.',
      input: noArguments,
      output: coursesOutput,
      run: () => ({
        courses: Array.from(catalog().courses.values(), (course) => ({ ...course.facts, ...inventoryOf(course) })),
      }),
    }),
    defineOperation({
      name: 'getCourseDetails',
      title: 'Course details',
      description: 'One course: its facts, its licence and the titles of its modules.',
      input: courseInput,
      output: detailsOutput,
      run(input) {
        const course = requireCourse(catalog(), input.slug);
        const modules = course.modules.map(({ id, slug, order, page }) => ({ id, slug, order, title: page.title }));
        return { ...course.facts, ...inventoryOf(course), modules, ...creditOf(site, course.home) };
      },
      note: ({ slug }) => ({ course: slug }),
    }),
    defineOperation({
      name: 'getCatalogManifest',
      title: 'Catalogue manifest',
      description: "The catalogue's revision, how much of it can be retrieved, and what cannot, with the reason.",
      input: noArguments,
      output: manifestOutput,
      run: () => manifestOf(site, catalog()),
    }),
    defineOperation({
      name: 'getCourseModules',
      title: 'List modules',
      description: "A course's modules in order. Keep a module's id: it stays when the module is moved or edited.",
      input: courseInput,
      output: modulesOutput,
      run(input) {
        const { facts, modules } = requireContent(catalog(), input.slug);
        return {
          slug: facts.slug,
          title: facts.title,
          modules: modules.map(({ id, slug, order, duration, uri, page: { title, url, contentHash } }) => {
            return { id, slug, order, title, duration, url, uri, contentHash };
          }),
          citation,
        };
      },
      note: ({ slug }) => ({ course: slug }),
      links: ({ modules }) =>
        modules.map(({ uri, id, title }) => ({ uri, name: id, title, mimeType: 'text/markdown' })),
    }),
    defineOperation({
      name: 'getModuleContent',
      title: 'Read a module',
      description: 'A module as Markdown. While nextCursor is not null, pass it as cursor for the next fragment.',
      input: contentInput,
      output: contentOutput,
      run(input) {
        const { course, id, page } = requireModule(requireContent(catalog(), input.slug), input.module);
        const { text, ...fragment } = readFragment(page, input);
        return {
          slug: course.facts.slug,
          module: id,
          title: page.title,
          markdown: text,
          ...fragment,
          canonicalUrl: page.url,
          ...creditOf(site, page),
          citation,
        };
      },
      note: ({ slug, module }, output) => ({ course: slug, module: output?.module ?? module }),
    }),
  ];
}
