import { lazy } from '../../core/lazy.js';
import { decodePath } from '../../core/paths.js';
import type { Resources } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import { pageResource } from '../shared/page-resource.js';
import type { Catalog } from './catalog.js';

const MARKDOWN = 'text/markdown';

export function moduleResources({ snapshot, settings: { scheme } }: Site, catalog: () => Catalog): Resources {
  const prefix = `${scheme}://`;
  const modules = lazy(() => [...catalog().courses.values()].flatMap((course) => course.modules));

  function namesFor(argument: string, course: string | undefined): string[] {
    const { courses } = catalog();
    if (argument === 'course') return [...courses.keys()].filter((slug) => courses.get(slug)?.modules.length);
    if (argument !== 'module') return [];
    return [...new Set((course ? (courses.get(course)?.modules ?? []) : modules()).map(({ slug }) => slug))];
  }

  return {
    list: lazy(() =>
      modules().map(({ uri, id, page, course }) => ({
        uri,
        name: id,
        title: page.title,
        description: course.facts.title,
        mimeType: MARKDOWN,
      })),
    ),
    templates: [
      {
        uriTemplate: `${prefix}{course}/{module}`,
        name: 'module',
        description: "A module as Markdown, by its course's slug and its own slug or id.",
        mimeType: MARKDOWN,
        complete: (argument, typed, given) =>
          namesFor(argument, given.course).filter((name) => name.startsWith(typed.toLowerCase())),
      },
    ],
    read(uri) {
      if (!uri.startsWith(prefix)) return undefined;
      const [course = '', ...name] = uri.slice(prefix.length).split('/');
      const page = catalog()
        .courses.get(course)
        ?.byName.get(decodePath(name.join('/')))?.page;
      return page && pageResource(uri, page, snapshot.revision);
    },
  };
}
