import type { Gate } from '../../core/http/gate.js';
import type { Route } from '../../core/http/message.js';
import type { Forms } from '../../forms/forms.js';
import type { Site } from '../../operations/site.js';
import { checklistRoutes } from './checklist-routes.js';
import { reportRoutes } from './report-routes.js';

/** The API and pages of the forms that are configured. None of it is ever a tool. */
export function formRoutes(site: Site, forms: Forms, gate: Gate): Route[] {
  return [...checklistRoutes(site, forms, gate), ...reportRoutes(site, forms, gate)];
}
