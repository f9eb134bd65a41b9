import * as z from 'zod';
import { SitewellError } from '../core/errors.js';
import type { Call, Gate, Limit } from '../core/http/gate.js';
import type { Handler, Incoming, Reply, Route } from '../core/http/message.js';
import { jsonReply, methodNotAllowed } from '../core/http/replies.js';
import type { Identity } from './identity.js';
import type { Authority } from './oauth-metadata.js';
import {
  AUTH_METHODS,
  REGISTER_LIMIT,
  REGISTER_PATH,
  SCOPE,
  TOKEN_LIMIT,
  TOKEN_PATH,
  TOKEN_SECONDS,
} from './oauth-terms.js';

const NO_STORE = { 'cache-control': 'no-store', pragma: 'no-cache' };
const BASIC = /^basic +/i;

const registration = z.object({
  client_name: z.string().trim().min(1).max(200),
  contacts: z.array(z.string().min(1).max(254)).max(10).optional(),
  token_endpoint_auth_method: z.enum(AUTH_METHODS).default('client_secret_basic'),
});

const registered = registration.extend({
  client_id: z.string(),
  client_secret: z.string(),
  client_id_issued_at: z.number(),
  client_secret_expires_at: z.literal(0),
  grant_types: z.array(z.string()),
  response_types: z.array(z.string()),
  scope: z.string(),
});

const tokenRequest = z.object({
  grant_type: z.literal('client_credentials'),
  client_id: z.string().optional().describe('With client_secret, unless both are sent by HTTP Basic.'),
  client_secret: z.string().optional(),
  scope: z.literal(SCOPE).optional(),
  resource: z.string().optional().describe('The URL of one MCP endpoint, to get a token for it alone.'),
});

const issued = z.object({
  access_token: z.string(),
  token_type: z.literal('Bearer'),
  expires_in: z.number(),
  scope: z.string(),
});

const failure = z.object({ error: z.string(), error_description: z.string() });

function oauthError(code: string, message: string, status = 400): SitewellError {
  return new SitewellError(code, { message, recovery: 'Mend the request and send it again.', status });
}

/** OAuth has an error shape of its own. */
function refuse({ code, message, recovery, status, details }: SitewellError): Reply {
  const reply = jsonReply({ error: code, error_description: `${message} ${recovery}`, ...details }, status, NO_STORE);
  if (status === 401) reply.headers['www-authenticate'] = 'Basic realm="oauth"';
  return reply;
}

async function register(identity: Identity, body: string): Promise<Reply> {
  let given: unknown;
  try {
    // Many serialisers write a member that is unset as null.
    given = JSON.parse(body, (_, value) => value ?? undefined);
  } catch {
    throw oauthError('invalid_client_metadata', 'The body must be JSON with a client_name.');
  }
  const { data, error } = registration.safeParse(given);
  if (error) {
    const fields = new Set(error.issues.map(({ path }) => String(path[0] ?? 'client_name')));
    throw oauthError('invalid_client_metadata', `Missing or not valid: ${[...fields].join(', ')}.`);
  }
  const { id, secret } = await identity.register(data.contacts ?? []);
  const client: z.output<typeof registered> = {
    client_id: id,
    client_secret: secret,
    client_id_issued_at: Math.floor(Date.now() / 1000),
    client_secret_expires_at: 0,
    ...data,
    grant_types: ['client_credentials'],
    response_types: [],
    scope: SCOPE,
  };
  return jsonReply(client, 201, NO_STORE);
}

function credentialsOf(request: Incoming, form: URLSearchParams): { id: string; secret: string } {
  const authorization = request.header('authorization') ?? '';
  if (!BASIC.test(authorization)) return { id: form.get('client_id') ?? '', secret: form.get('client_secret') ?? '' };
  if (form.get('client_secret'))
    throw oauthError('invalid_request', 'Send the secret by Basic or in the body, not both.');
  try {
    const [id = '', ...secret] = atob(authorization.replace(BASIC, '')).split(':');
    return { id: decodeURIComponent(id), secret: decodeURIComponent(secret.join(':')) };
  } catch {
    throw oauthError('invalid_client', 'The Basic credentials cannot be read.', 401);
  }
}

async function issueToken(authority: Authority, identity: Identity, request: Incoming, body: string): Promise<Reply> {
  const form = new URLSearchParams(body);
  if (new Set(form.keys()).size < form.size) throw oauthError('invalid_request', 'A parameter is repeated.');
  const grantType = form.get('grant_type');
  if (!grantType) throw oauthError('invalid_request', 'Send grant_type=client_credentials as a form.');
  if (grantType !== 'client_credentials') throw oauthError('unsupported_grant_type', 'Use client_credentials.');
  const { id, secret } = credentialsOf(request, form);
  if (!(await identity.authenticate(id, secret))) throw oauthError('invalid_client', 'Unknown client or secret.', 401);
  if ((form.get('scope') || SCOPE) !== SCOPE) throw oauthError('invalid_scope', `The only scope is ${SCOPE}.`);
  const audience = (form.get('resource') || authority.site.publicUrl).replace(/\/$/, '');
  if (!authority.audiences.includes(audience)) throw oauthError('invalid_target', 'That resource is not served here.');
  const token: z.output<typeof issued> = {
    access_token: await identity.issue({ clientId: id, issuer: authority.issuer, audience }),
    token_type: 'Bearer',
    expires_in: TOKEN_SECONDS,
    scope: SCOPE,
  };
  return jsonReply(token, 200, NO_STORE);
}

function content(type: string, schema: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...plain } = z.toJSONSchema(schema, { io: 'input' });
  return { [type]: { schema: plain } };
}

function response(description: string, schema: z.ZodType): Record<string, unknown> {
  return { description, content: content('application/json', schema) };
}

/** Registration (RFC 7591) and the `client_credentials` grant (RFC 6749). */
export function oauthRoutes(authority: Authority, identity: Identity, gate: Gate): Route[] {
  function post(limit: Limit, answer: (request: Incoming, body: string) => Promise<Reply>): Handler {
    return gate.guard({ limit, kind: 'identity', refuse }, async (request: Incoming, call: Call) => {
      if (request.method !== 'POST') return methodNotAllowed('POST');
      return answer(request, new TextDecoder().decode(await request.body(call.maxBodyBytes)));
    });
  }
  const refused = response('Refused, with an OAuth error code.', failure);
  const registerOperation = {
    operationId: 'registerClient',
    summary: 'Register an agent. Optional: anonymous access is complete.',
    requestBody: { required: true, content: content('application/json', registration) },
    responses: { 201: response('The new client.', registered), 400: refused, 429: refused },
  };
  const tokenOperation = {
    operationId: 'issueToken',
    summary: 'Get a token for an hour',
    requestBody: { required: true, content: content('application/x-www-form-urlencoded', tokenRequest) },
    responses: { 200: response('The token.', issued), 400: refused, 401: refused, 429: refused },
  };
  return [
    {
      path: REGISTER_PATH,
      handle: post(REGISTER_LIMIT, (_request, body) => register(identity, body)),
      openapi: { [REGISTER_PATH]: { post: registerOperation } },
    },
    {
      path: TOKEN_PATH,
      handle: post(TOKEN_LIMIT, (request, body) => issueToken(authority, identity, request, body)),
      openapi: { [TOKEN_PATH]: { post: tokenOperation } },
    },
  ];
}
