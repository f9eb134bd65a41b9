import * as z from 'zod';
import type { Incoming } from '../../src/core/http/message.js';
import type { Page } from '../../src/core/page.js';
import { decodePath, encodePath } from '../../src/core/paths.js';
import type { Site } from '../../src/operations/site.js';
import { growTree } from '../../src/snapshot/tree.js';
import { discoverySettings } from '../../src/surfaces/discovery/config.js';
import { createDiscovery } from '../../src/surfaces/discovery/discovery.js';

export const ORIGIN = 'https://example.com';

/** The discovery files of a site too large to build in a test. It has pages and a tree, and no index. */
export function syntheticDiscovery(given: (Partial<Page> & { path: string })[]) {
  const bytes = new TextEncoder().encode(`# Title\n\n${'Some words. '.repeat(80)}\n`);
  const pages = given.map(
    (page, number) =>
      ({
        number,
        url: ORIGIN + encodePath(page.path),
        title: `Page ${number}`,
        summary: `What page ${number} is about, in a sentence of the length that descriptions usually have on a site.`,
        language: 'en',
        contentHash: '0'.repeat(64),
        bytes,
        data: {},
        jsonLd: [],
        ...page,
      }) as Page,
  );
  const nodes = growTree(pages, 'Example');
  const snapshot = {
    revision: 'r1',
    title: 'Example',
    description: '',
    siteUrl: ORIGIN,
    languages: [...new Set(pages.map(({ language }) => language))],
    pages,
    files: new Map(),
    page: (path: string) => nodes.get(path)?.page,
    node: (path: string) => nodes.get(path),
    translations: () => [],
  };
  const site = { snapshot, settings: {}, publicUrl: ORIGIN } as unknown as Site;
  const settings = z.object(discoverySettings).parse({});
  const { routes } = createDiscovery(site, { settings, endpoints: [], rest: [], routes: [] });

  /** The body at a path or URL, in the chunks that would be sent. */
  async function chunks(address: string) {
    const request = { method: 'GET', path: decodePath(address.replace(ORIGIN, '')) } as Incoming;
    const body = (await routes.at(-1)?.handle(request))?.body;
    if (!body) throw new Error(`${address} is not served`);
    return body instanceof Uint8Array ? [body] : (body as Iterable<Uint8Array>);
  }
  return { pages, chunks, text: async (address: string) => Buffer.concat([...(await chunks(address))]).toString() };
}
