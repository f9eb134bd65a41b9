import type { Limit } from '../core/http/gate.js';

export const SCOPE = 'mcp:read';
export const TOKEN_SECONDS = 3600;
export const AUTH_METHODS = ['client_secret_basic', 'client_secret_post'] as const;

export const BODY_BYTES = 16 * 1024;
export const BODY_BYTES_WITH_TOKEN = 64 * 1024;

export const REGISTER_LIMIT: Limit = { name: 'register', requests: 10, seconds: 3600 };
export const TOKEN_LIMIT: Limit = { name: 'token', requests: 60, seconds: 60 };

export const OAUTH_BASE = '/api/oauth';
export const REGISTER_PATH = `${OAUTH_BASE}/register`;
export const TOKEN_PATH = `${OAUTH_BASE}/token`;
export const RESOURCE_METADATA_PATH = `${OAUTH_BASE}/protected-resource`;
const JWKS_PATH = '/.well-known/jwks.json';
const AUTH_PAGE_PATH = '/auth.md';

/** What the access layer knows of the site that it guards. */
export interface GuardedSite {
  publicUrl: string;
  siteUrl: string;
  title: string;
  /** The paths of the MCP endpoints. */
  endpoints: readonly string[];
  /** Where to write to the owner. */
  contact?: string;
  /** Where a generated file goes: its usual path, unless the site has a file of its own there. */
  place?(path: string): string;
}

export function jwksPath(site: GuardedSite): string {
  return site.place?.(JWKS_PATH) ?? JWKS_PATH;
}

export function authPagePath(site: GuardedSite): string {
  return site.place?.(AUTH_PAGE_PATH) ?? AUTH_PAGE_PATH;
}
