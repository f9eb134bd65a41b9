import { type Fields, isFields, parseFields } from '../../core/fields.js';
import { MAX_PAGES } from '../../core/limits.js';
import { FetchFailure, type OriginClient } from '../origin-client.js';
import type { PayloadSettings } from './config.js';

export const API_KEY_VARIABLE = 'SITEWELL_PAYLOAD_API_KEY';

const PAGE_SIZE = 100;
const MAX_REPLY_BYTES = 256 * 1024 * 1024;
const MAX_PASSES = 3;

/** A request failed. The message completes "Asked for …, Payload". */
export class ApiFailure extends Error {
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

export interface Query {
  /** A code, `all`, or none where nothing is localised. */
  locale: string | undefined;
  depth: number;
}

export interface PayloadApi {
  /** Every document that Payload calls published, and all of a collection without drafts. */
  collection(slug: string, query: Query): Promise<Fields[]>;
  global(slug: string, query: Query): Promise<Fields[]>;
}

function adviceFor(status: number, hasKey: boolean): string {
  if (status === 404) return ' Check the slug, and `api`.';
  if (status >= 300 && status < 400) return ' Give the address that it redirects to as `payload`.';
  if (status !== 401 && status !== 403) return '';
  return hasKey
    ? ` Check ${API_KEY_VARIABLE} and \`authCollection\`.`
    : ` Allow public reading, or set ${API_KEY_VARIABLE}.`;
}

function parseObject(body: Buffer | 'too-large'): Fields {
  if (body === 'too-large') throw new ApiFailure('sent too large a reply.');
  const value = parseFields(body.toString());
  if (value) return value;
  throw new ApiFailure('did not answer with JSON. Check `payload` and `api`.');
}

/** Payload's REST API, asked so that it gives no draft and no text of another locale. */
export function createPayloadApi(
  client: OriginClient,
  settings: PayloadSettings,
  apiKey: string | undefined,
): PayloadApi {
  const root = new URL(settings.payload + settings.api).pathname.replace(/\/$/, '');
  const headers = {
    accept: 'application/json',
    ...(apiKey && { authorization: `${settings.authCollection} API-Key ${apiKey}` }),
  };
  let wholeRelations: Promise<Record<string, string>> | undefined;

  async function get(path: string, parameters: Record<string, string>): Promise<Fields> {
    const target = `${root}${path}?${new URLSearchParams(parameters)}`;
    const { status, body } = await client.get(target, { headers, maxBytes: MAX_REPLY_BYTES }).catch((error) => {
      throw error instanceof FetchFailure ? new ApiFailure(`${error.message}.`) : error;
    });
    if (status !== 200) throw new ApiFailure(`answered ${status}.${adviceFor(status, Boolean(apiKey))}`, status);
    return parseObject(body);
  }

  /**
   * A collection's `defaultPopulate` can leave `_status` out of a relation, and a draft would then pass for
   * published. A selection that only excludes something overrides it with the whole document.
   */
  async function selectWholeRelations(): Promise<Record<string, string>> {
    const access = await get('/access', {}).catch((error): Fields => {
      // Some sites close this endpoint. The configured collections are then all that is known.
      if (error instanceof ApiFailure && error.status) return {};
      throw error;
    });
    const slugs = Object.keys({ ...settings.collections, ...(isFields(access.collections) && access.collections) });
    return Object.fromEntries(slugs.map((slug) => [`populate[${slug}][sitewellNone]`, 'false']));
  }

  async function parametersOf({ locale, depth }: Query): Promise<Record<string, string>> {
    wholeRelations ??= selectWholeRelations();
    const relations = await wholeRelations;
    return { depth: String(depth), ...(locale && { locale }), 'fallback-locale': 'none', ...(depth > 0 && relations) };
  }

  /** Undefined when documents came or went between two pages, which shifts the rest and may hide one. */
  async function readPages(path: string, parameters: Record<string, string>): Promise<Fields[] | undefined> {
    const documents = new Map<unknown, Fields>();
    let total: unknown;
    for (let page = 1; ; page++) {
      const { docs, totalDocs, hasNextPage } = await get(path, { ...parameters, page: String(page) });
      if (!Array.isArray(docs)) throw new ApiFailure('did not answer with a list of documents.');
      if (Number(totalDocs) > MAX_PAGES) throw new ApiFailure(`has more than ${MAX_PAGES} documents.`);
      total ??= totalDocs;
      const expected = documents.size + docs.length;
      for (const document of docs.filter(isFields)) documents.set(document.id, document);
      if (totalDocs !== total || documents.size !== expected) return undefined;
      if (!hasNextPage || docs.length === 0 || documents.size > MAX_PAGES) return [...documents.values()];
    }
  }

  return {
    async collection(slug, query) {
      const path = `/${encodeURIComponent(slug)}`;
      const all = { ...(await parametersOf(query)), joins: 'false', sort: 'id', limit: String(PAGE_SIZE) };
      for (let pass = 0; pass < MAX_PASSES; pass++) {
        const documents = await readPages(path, { ...all, 'where[_status][equals]': 'published' }).catch((error) => {
          // A collection without drafts has no such field. Each document's status is checked in any case.
          if (error instanceof ApiFailure && error.status === 400) return readPages(path, all);
          throw error;
        });
        if (documents) return documents;
      }
      throw new ApiFailure('kept changing the list while it was read.');
    },
    global: async (slug, query) => [await get(`/globals/${encodeURIComponent(slug)}`, await parametersOf(query))],
  };
}
