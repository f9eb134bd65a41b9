import { SitewellError } from '../../core/errors.js';
import { type Fields, isFields, toList } from '../../core/fields.js';
import { groupBy } from '../../core/group.js';
import { sha256Hex } from '../../core/hash.js';
import type { Page } from '../../core/page.js';
import { parentPath } from '../../core/paths.js';
import type { Site } from '../../operations/site.js';
import { asText, entryText, field, textList } from '../shared/fields.js';
import { adviseOn, lastSegment, toSlug, withoutNumber } from '../shared/names.js';
import { findGroups, type Group } from './groups.js';
import { asciiSlug, fileNameOf, settleNames } from './ids.js';
import type { CoursesSettings } from './settings.js';

export interface Module {
  course: Course;
  id: string;
  slug: string;
  /** From 1. */
  order: number;
  duration: string | undefined;
  uri: string;
  page: Page;
}

export interface CourseFacts {
  slug: string;
  title: string;
  description: string | undefined;
  url: string | undefined;
  language: string | undefined;
  level: string | undefined;
  prerequisites: string[] | undefined;
  track: string | undefined;
  duration: string | undefined;
}

export interface CourseGap {
  code: 'unreadable' | 'not_published' | 'no_modules';
  /** How many modules it stands for. They go unnamed: file names stay with the owner. */
  modules: number;
  reason: string;
}

export interface Course {
  facts: CourseFacts;
  home: Page | undefined;
  modules: Module[];
  /** By id and by slug. */
  byName: Map<string, Module>;
  declared: number;
  gaps: CourseGap[];
}

export interface Catalog {
  /** By slug, in reading order. */
  courses: Map<string, Course>;
  /** The first course to list a page has it here. */
  byPage: Map<Page, Module>;
  findings: string[];
}

const DURATION = ['duration', 'duração', 'carga horária', 'dauer', 'trvanie', 'duración', 'durée'];

function factsOf(slug: string, { title, home, pages, given }: Group): CourseFacts {
  const data = home?.data ?? {};
  return {
    slug,
    title: given?.title ?? home?.title ?? title,
    description: given?.description ?? (home?.summary || undefined),
    url: given?.url ?? home?.url,
    language: (pages[0] ?? home)?.language,
    level: given?.level ?? entryText(field(data, 'level', 'nível', 'niveau', 'úroveň', 'difficulty'), 'title', 'name'),
    prerequisites:
      given?.prerequisites ??
      textList(field(data, 'prerequisites', 'prerequisite', 'pré-requisitos', 'voraussetzungen'), 'slug', 'title'),
    track: given?.track ?? entryText(field(data, 'track', 'trilha', 'lernpfad'), 'title', 'name', 'slug'),
    duration: given?.duration ?? asText(field(data, ...DURATION)),
  };
}

const ownId = (page: Page): string | undefined => asText(page.data.id);
const digest = (page: Page): string => sha256Hex(page.path).slice(0, 8);
const plainName = (name: string): string => asciiSlug(withoutNumber(name));

/** From the plainest name to one that cannot be shared. Numbers come late, since they change with the order. */
function candidatesFrom(nameOf: (page: Page) => string): ((page: Page) => string)[] {
  return [
    (page) => plainName(nameOf(page)),
    (page) => `${plainName(lastSegment(parentPath(page.path)))}-${plainName(nameOf(page))}`,
    (page) => asciiSlug(nameOf(page)),
    (page) => `${plainName(nameOf(page))}-${digest(page)}`,
  ];
}

function nameModules(course: string, pages: Page[], findings: string[]): Record<'ids' | 'slugs', Map<Page, string>> {
  const given = settleNames(pages.filter(ownId), [
    (page) => `${ownId(page)}`,
    ...candidatesFrom(fileNameOf).map((candidate) => (page: Page) => `${ownId(page)}-${candidate(page)}`),
  ]);
  const taken = new Set(given.names.values());
  const derived = settleNames(
    pages.filter((page) => !ownId(page)),
    candidatesFrom(fileNameOf).map((candidate) => (page: Page) => `${course}--${candidate(page)}`),
    (name) => taken.has(name),
  );
  const ids = new Map([...given.names, ...derived.names]);
  for (const [id, rivals] of [...given.collisions, ...derived.collisions]) {
    const settled = rivals.map((page) => `${page.origin} is "${ids.get(page)}"`).join('; ');
    findings.push(`Course ${course}: the module id "${id}" collides, so ${settled}. Give each its own "id".`);
  }
  const owners = new Map([...ids].map(([page, id]) => [id, page]));
  const slugs = settleNames(
    pages,
    candidatesFrom((page) => lastSegment(page.path)),
    (name, page) => (owners.get(name) ?? page) !== page,
  );
  return { ids, slugs: slugs.names };
}

/** The key of a CMS record. One that matches no page may be a draft's, which must leave no trace. */
const RECORD_KEY = /^(?:\d+|[\da-f]{24}|[\da-f-]{36})$/;

/** Puts the pages that a course's `modules` field lists first, in its order, and names the entries that match none. */
function applySyllabus(pages: Page[], syllabus: unknown[]): { ordered: Page[]; missing: string[] } {
  if (syllabus.length === 0) return { ordered: pages, missing: [] };
  const byName = new Map<string, Page>();
  const namings: ((page: Page) => string)[] = [
    (page) => page.title,
    (page) => withoutNumber(fileNameOf(page)),
    (page) => lastSegment(page.path),
    fileNameOf,
    (page) => ownId(page) ?? '',
  ];
  for (const nameOf of namings) for (const page of pages) byName.set(toSlug(nameOf(page)), page);

  const listed = new Set<Page>();
  const missing: string[] = [];
  for (const entry of syllabus) {
    const name = entryText(entry, 'slug', 'title', 'name', 'id');
    if (!name) continue;
    const page = byName.get(toSlug(name)) ?? byName.get(toSlug(lastSegment(name).replace(/\.(?:mdx?|html)$/i, '')));
    if (page) listed.add(page);
    else if (!RECORD_KEY.test(name) && !(isFields(entry) && 'createdAt' in entry)) missing.push(name);
  }
  return { ordered: [...new Set([...listed, ...pages])], missing };
}

function gapsOf({ pages, gaps }: Group, declared: number): CourseGap[] {
  const found: CourseGap[] = [...groupBy(gaps, (gap) => gap.reason)].map(([reason, { length }]) => ({
    code: 'unreadable',
    modules: length,
    reason,
  }));
  const absent = declared - pages.length - gaps.length;
  if (absent > 0) found.push({ code: 'not_published', modules: absent, reason: 'Declared, but not published here.' });
  if (declared === 0) found.push({ code: 'no_modules', modules: 0, reason: 'No module is declared or published.' });
  return found;
}

function makeCourse(slug: string, group: Group, scheme: string, findings: string[]): Course {
  const data: Fields = group.home?.data ?? {};
  const syllabus = field(data, 'modules', 'módulos', 'module');
  const count = /^\d{1,6}$/.test(asText(syllabus) ?? '') ? Number(syllabus) : undefined;
  const { ordered, missing } = applySyllabus(group.pages, count === undefined ? toList(syllabus) : []);
  const declared = Math.max(
    group.given?.modules ?? count ?? 0,
    ordered.length + Math.max(missing.length, group.gaps.length),
  );
  if (declared === 0)
    findings.push(`Course ${slug} has no module. If it is taught elsewhere, give "modules" a number.`);
  if (missing.length > 0) findings.push(`Course ${slug} lists modules that no page matches: ${missing.join('; ')}.`);

  const course: Course = {
    facts: factsOf(slug, group),
    home: group.home,
    modules: [],
    byName: new Map(),
    declared,
    gaps: gapsOf(group, declared),
  };
  const { ids, slugs } = nameModules(slug, ordered, findings);
  for (const [index, page] of ordered.entries()) {
    const module: Module = {
      course,
      id: ids.get(page) ?? '',
      slug: slugs.get(page) ?? '',
      order: index + 1,
      duration: asText(field(page.data, ...DURATION)),
      uri: `${scheme}://${slug}/${slugs.get(page)}`,
      page,
    };
    course.modules.push(module);
    course.byName.set(module.id, module).set(module.slug, module);
  }
  return course;
}

export function buildCatalog({ snapshot, settings: { scheme } }: Site, settings: CoursesSettings): Catalog {
  const catalog: Catalog = { courses: new Map(), byPage: new Map(), findings: [] };
  const groups = findGroups(snapshot, settings);
  const { names, collisions } = settleNames(groups, [
    (group) => group.given?.slug ?? plainName(group.name),
    (group) => group.given?.slug ?? asciiSlug(group.name),
    (group) => group.given?.slug ?? `${plainName(group.name)}-${sha256Hex(group.name).slice(0, 8)}`,
  ]);
  for (const [slug, rivals] of collisions) {
    const settled = rivals.map((group) => `${group.name} is "${names.get(group)}"`).join('; ');
    catalog.findings.push(`The course slug "${slug}" collides, so ${settled}. Rename all but one.`);
  }
  for (const group of groups) {
    const course = makeCourse(names.get(group) ?? '', group, scheme, catalog.findings);
    catalog.courses.set(course.facts.slug, course);
    for (const module of course.modules) if (!catalog.byPage.has(module.page)) catalog.byPage.set(module.page, module);
  }
  if (groups.length === 0) {
    catalog.findings.push(
      'No course was found. Set "root" to the path that holds them, or group pages under "courses".',
    );
  }
  return catalog;
}

export function requireCourse({ courses }: Catalog, slug: string): Course {
  const course = courses.get(slug) ?? courses.get(slug.trim().toLowerCase());
  if (course) return course;
  throw new SitewellError('course_not_found', {
    message: 'There is no course with that slug.',
    status: 404,
    ...adviseOn(slug, courses.keys(), 'listCourses'),
  });
}

/** A course that has something to read. */
export function requireContent(catalog: Catalog, slug: string): Course {
  const course = requireCourse(catalog, slug);
  if (course.modules.length > 0) return course;
  throw new SitewellError('course_content_unavailable', {
    message: `${course.facts.slug} is in the catalogue, but none of its modules can be retrieved here.`,
    recovery: 'Call getCourseDetails for what is known of it, or listCourses for a course that is retrievable.',
    status: 404,
    details: { url: course.facts.url, gaps: course.gaps },
  });
}

export function requireModule(course: Course, name: string): Module {
  const module = course.byName.get(name) ?? course.byName.get(name.trim());
  if (module) return module;
  throw new SitewellError('module_not_found', {
    message: `${course.facts.slug} has no module with that id or slug.`,
    status: 404,
    ...adviseOn(
      name,
      course.modules.map(({ id, slug }) => (name.includes('--') ? id : slug)),
      'getCourseModules',
    ),
  });
}
