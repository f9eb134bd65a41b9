import { escapeMarkdown } from '../core/escape.js';
import type { Route } from '../core/http/message.js';
import { MARKDOWN_TYPE } from '../core/http/replies.js';
import type { Authority } from './oauth-metadata.js';
import {
  authPagePath,
  BODY_BYTES,
  BODY_BYTES_WITH_TOKEN,
  type GuardedSite,
  jwksPath,
  REGISTER_LIMIT,
  REGISTER_PATH,
  SCOPE,
  TOKEN_PATH,
} from './oauth-terms.js';
import { documentRoute } from './public-document.js';

const LIMITS = `## Limits

Requests are limited by address, and the \`RateLimit\` headers say what is left. After a 429, wait for the seconds in
\`Retry-After\`.
`;

function anonymousPage({ title, publicUrl, endpoints }: GuardedSite): string {
  return `# Authentication for ${escapeMarkdown(title)}

None is needed. There is no registration, key or login: call the API and MCP without an \`Authorization\` header.

${endpoints.map((path) => `- MCP: ${publicUrl}${path}`).join('\n')}

${LIMITS}`;
}

function identityPage({ site, serverMetadataUrl, resourceMetadataPath }: Authority): string {
  const { title, publicUrl, siteUrl, endpoints, contact } = site;
  const owner = contact ? `at ${escapeMarkdown(contact)}` : `through ${siteUrl}`;
  return `# Authentication for ${escapeMarkdown(title)}

Anonymous access is complete, so a token is optional. It names your agent to the owner and raises the body limit from
${BODY_BYTES / 1024} KiB to ${BODY_BYTES_WITH_TOKEN / 1024} KiB. It opens no further content.

## Discover

- Authorization server (RFC 8414): ${serverMetadataUrl}
- Protected resource (RFC 9728): ${publicUrl}${resourceMetadataPath}
- Keys: ${publicUrl}${jwksPath(site)}

## 1. Register

Only \`client_name\` is required. An address may register ${REGISTER_LIMIT.requests} times an hour. Keep the \`client_id\` and
\`client_secret\`: the server stores nothing and cannot show them again.

\`\`\`sh
curl -s ${publicUrl}${REGISTER_PATH} -H 'Content-Type: application/json' \\
  -d '{"client_name":"My agent","contacts":["you@example.com"]}'
\`\`\`

## 2. Get a token

It is an ES256 JWT with the scope \`${SCOPE}\`, valid for an hour. \`client_secret_post\` works too.

\`\`\`sh
curl -s ${publicUrl}${TOKEN_PATH} -u "$CLIENT_ID:$CLIENT_SECRET" -d grant_type=client_credentials
\`\`\`

## 3. Call

\`\`\`sh
curl -s ${publicUrl}${endpoints[0] ?? ''} -H "Authorization: Bearer $ACCESS_TOKEN" -H 'Content-Type: application/json' \\
  -d '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"My agent","version":"1"}}}'
\`\`\`

Replies then carry \`X-Agent-Client\`, and the results of \`initialize\` and \`tools/call\` carry \`_meta.client_id\`. A 401
means that the token is invalid or has expired: get a new one, or send none.

## Claim a registration

Write to the owner ${owner}, from an address in the registration's \`contacts\`. Give the \`client_id\` and all
the contacts in their order. **Never send the secret**, to the owner or anyone else. The owner can give a claimed client
a limit of its own; until then it shares that of its address.

## Revocation

There is no revocation. A token ends after its hour. If a secret leaks, register again, and tell the owner if the old
client was claimed.

${LIMITS}`;
}

/** `/auth.md`. There is no authority when identity is off. */
export function authPageRoute(site: GuardedSite, authority: Authority | undefined): Route {
  return documentRoute(authPagePath(site), MARKDOWN_TYPE, authority ? identityPage(authority) : anonymousPage(site));
}
