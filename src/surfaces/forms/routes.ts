import type { Gate } from '../../core/http/gate.js';
import type { Route } from '../../core/http/message.js';
import type { Forms } from '../../forms/forms.js';
import type { Site } from '../../operations/site.js';

export function formRoutes(_site: Site, _forms: Forms, _gate: Gate): Route[] {
  return [];
}
