import type { Route } from '../core/http/message.js';
import { JSON_TYPE } from '../core/http/replies.js';
import type { Tokens } from './gate.js';
import type { Identity } from './identity.js';
import {
  AUTH_METHODS,
  authPagePath,
  type GuardedSite,
  jwksPath,
  OAUTH_BASE,
  REGISTER_PATH,
  RESOURCE_METADATA_PATH,
  SCOPE,
  TOKEN_PATH,
} from './oauth-terms.js';
import { documentRoute } from './public-document.js';

const SERVER_METADATA = '/.well-known/oauth-authorization-server';
const ROOT_RESOURCE_METADATA = '/.well-known/oauth-protected-resource';

/** Where one site's OAuth documents are. An issuer with a path keeps them off the addresses that clients probe. */
export interface Authority {
  site: GuardedSite;
  issuer: string;
  serverMetadataUrl: string;
  /** A resource's own path is appended to it. */
  resourceMetadataPath: string;
  /** What a token can be for: the whole server, or one MCP endpoint. */
  audiences: string[];
}

export function authorityOf(site: GuardedSite, atRoot: boolean): Authority {
  const issuer = site.publicUrl + (atRoot ? '' : OAUTH_BASE);
  const { origin } = new URL(issuer);
  return {
    site,
    issuer,
    serverMetadataUrl: origin + SERVER_METADATA + issuer.slice(origin.length),
    resourceMetadataPath: atRoot ? ROOT_RESOURCE_METADATA : RESOURCE_METADATA_PATH,
    audiences: [site.publicUrl, ...site.endpoints.map((path) => site.publicUrl + path)],
  };
}

export function tokensOf({ site, resourceMetadataPath }: Authority, identity: Identity): Tokens {
  const { publicUrl, endpoints } = site;
  // Both, so that tokens outlive a change of `auth.metadata`.
  const issuers = [publicUrl, publicUrl + OAUTH_BASE];
  const endpointAt = (path: string): string => endpoints.find((known) => path === known || path === `${known}/`) ?? '';
  return {
    async clientOf(token, path) {
      const grant = await identity.verify(token);
      if (!grant || !issuers.includes(grant.issuer)) return undefined;
      return grant.audience === publicUrl || grant.audience === publicUrl + endpointAt(path)
        ? grant.clientId
        : undefined;
    },
    challenge: (path) =>
      `Bearer error="invalid_token", resource_metadata="${encodeURI(publicUrl + resourceMetadataPath + endpointAt(path))}"`,
  };
}

function jsonRoute(path: string, document: unknown): Route {
  return documentRoute(path, JSON_TYPE, JSON.stringify(document));
}

/** The keys, the server's metadata (RFC 8414) and each resource's (RFC 9728). */
export function metadataRoutes(authority: Authority, identity: Identity): Route[] {
  const { site, issuer } = authority;
  const { publicUrl } = site;
  const documentation = publicUrl + authPagePath(site);
  const server = {
    issuer,
    token_endpoint: publicUrl + TOKEN_PATH,
    registration_endpoint: publicUrl + REGISTER_PATH,
    jwks_uri: publicUrl + jwksPath(site),
    scopes_supported: [SCOPE],
    // Required, though no grant here uses an authorization endpoint.
    response_types_supported: [],
    grant_types_supported: ['client_credentials'],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    service_documentation: documentation,
    agent_auth: { skill: documentation, register_uri: publicUrl + REGISTER_PATH },
  };
  const resource = (path: string): unknown => ({
    resource: publicUrl + path,
    authorization_servers: [issuer],
    scopes_supported: [SCOPE],
    bearer_methods_supported: ['header'],
    resource_name: site.title,
    resource_documentation: documentation,
  });
  const bases = [...new Set([RESOURCE_METADATA_PATH, authority.resourceMetadataPath])];
  return [
    jsonRoute(jwksPath(site), identity.jwks),
    jsonRoute(new URL(authority.serverMetadataUrl).pathname, server),
    ...bases.flatMap((base) => ['', ...site.endpoints].map((path) => jsonRoute(base + path, resource(path)))),
  ];
}
