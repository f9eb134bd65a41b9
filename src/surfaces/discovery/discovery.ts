import type { Reply, Route } from '../../core/http/message.js';
import type { Page } from '../../core/page.js';
import type { RestOperation } from '../../operations/operation.js';
import type { Endpoint } from '../../operations/profile.js';
import type { Site } from '../../operations/site.js';
import type { DiscoverySettings } from './config.js';

export interface DiscoveryContext {
  settings: DiscoverySettings;
  endpoints: readonly Endpoint[];
  rest: readonly RestOperation[];
  routes: readonly Route[];
}

export interface Discovery {
  routes: Route[];
  skills(): readonly {
    name: string;
    frontmatter: { name: string; description: string };
    files: { name: string; text: string }[];
  }[];
  linkHeader(page: Page | undefined): string;
  headHtml(page: Page | undefined): string | undefined;
  displaced(): string[];
  staticFiles(): Iterable<{ path: string; body: Reply['body'] }>;
}

export function createDiscovery(site: Site, _context: DiscoveryContext): Discovery {
  return {
    routes: [],
    skills: () => [],
    linkHeader: () => `<${site.publicUrl}/llms.txt>; rel="describedby"`,
    headHtml: () => undefined,
    displaced: () => [],
    staticFiles: () => [],
  };
}
