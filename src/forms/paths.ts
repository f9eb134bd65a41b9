import type { FormsSettings } from './config.js';

export const CHECKLISTS_API = '/api/resources/checklists';
export const DOWNLOADS_API = '/api/resources/downloads';
export const REPORT_API = '/api/website/report';

export function statusPath(id: string): string {
  return `${REPORT_API}/${id}`;
}

export function callbackPath(id: string): string {
  return `${statusPath(id)}/callback`;
}

function pagePath({ path }: FormsSettings, name: string): string {
  return `${path === '/' ? '' : path}/${name}`;
}

export function checklistPagePath(settings: FormsSettings, slug: string): string {
  return pagePath(settings, `checklists/${slug}`);
}

export function reportPagePath(settings: FormsSettings): string {
  return pagePath(settings, 'report');
}

/** The pages that the site's own content may link to. */
export function formPagePaths(settings: FormsSettings): string[] {
  const checklists = Object.keys(settings.checklists).map((slug) => checklistPagePath(settings, slug));
  return settings.report ? [...checklists, reportPagePath(settings)] : checklists;
}
