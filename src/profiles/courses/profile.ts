import { DEFAULT_READ_RATE } from '../../core/http/gate.js';
import { lazy } from '../../core/lazy.js';
import { defineProfile, type ProfileDefinition } from '../../operations/profile.js';
import { businessOperations } from './business.js';
import { buildCatalog } from './catalog.js';
import { coursePrompts, promptFindings } from './prompts.js';
import { moduleResources } from './resources.js';
import { searchOperation } from './search.js';
import { coursesSettings } from './settings.js';
import { catalogOperations } from './tools.js';

export const courses: ProfileDefinition = defineProfile({
  name: 'courses',
  endpoint: '/api/mcp',
  limit: { name: 'courses', ...DEFAULT_READ_RATE },
  plainRest: true,
  settings: coursesSettings,
  create(site, settings) {
    const catalog = lazy(() => buildCatalog(site, settings));
    return {
      operations: [
        ...businessOperations(site.settings),
        ...catalogOperations(site, catalog),
        searchOperation(site, catalog),
      ],
      guidance:
        'To answer from the courses, call searchContent, then getModuleContent with the slug and module of a passage. ' +
        'To explore, call listCourses and getCourseModules. getCatalogManifest says what cannot be retrieved.',
      resources: moduleResources(site, catalog),
      prompts: coursePrompts(site, settings.prompts, catalog),
    };
  },
  findings(site, settings) {
    const catalog = buildCatalog(site, settings);
    return [...catalog.findings, ...promptFindings(site, settings.prompts, () => catalog)];
  },
});
