import * as z from 'zod';
import type { Route } from '../../core/http/message.js';
import { JSON_TYPE } from '../../core/http/replies.js';
import { SIGNATURE_HEADER, TIMESTAMP_HEADER } from '../../core/signature.js';
import { httpUrl } from '../../forms/config.js';
import { FORM_FIELDS } from '../../forms/fields.js';
import { CHECKLISTS_API, callbackPath, DOWNLOADS_API, REPORT_API, statusPath } from '../../forms/paths.js';
import type { FormName } from '../../forms/receipt.js';
import { STATUSES } from '../../forms/states.js';
import { jsonSchemaOf } from '../../operations/operation.js';

type Json = Record<string, unknown>;
type PathItems = Route['openapi'];

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export const callbackBody = z.object({
  reportId: z.string(),
  status: z.enum(['processing', 'ready', 'failed']),
  reportUrl: httpUrl.max(2000).optional().describe('Where the visitor reads the report.'),
});

const CONSENT = 'Submit only with the consent of the person whose data it is.';
const REPEATS = 'The same key with the same data gives the same receipt. A key lasts as long as its receipt is kept.';
const TAGS = ['Forms'];

const STRING = { type: 'string' };
const UUID = { type: 'string', format: 'uuid' };
const URI = { type: 'string', format: 'uri' };

const FAILURES = {
  400: 'A field or the key is not valid. `field` names it.',
  403: 'The origin, host, link or signature is refused.',
  404: 'There is no such checklist or report.',
  409: 'It conflicts with what was sent before.',
  413: 'The body is larger than 16 KiB.',
  429: 'Too many requests. Wait for `Retry-After` seconds.',
  503: 'The outcome is not known. Send the same request again.',
};

function object(required: Json, optional: Json = {}): Json {
  return { type: 'object', required: Object.keys(required), properties: { ...required, ...optional } };
}

function json(schema: unknown): Json {
  return { [JSON_TYPE]: { schema } };
}

function parameter(place: 'path' | 'header', name: string, schema: Json, description: string, required = true): Json {
  return { in: place, name, required, description, schema };
}

function failures(...statuses: (keyof typeof FAILURES)[]): Json {
  const content = json(
    object({ error: STRING, code: STRING, status: { type: 'integer' }, recovery: STRING }, { field: STRING }),
  );
  const named = statuses.map((status) => [status, { description: FAILURES[status], content }]);
  return { ...Object.fromEntries(named), default: { description: 'Another failure.', content } };
}

function fieldsSchema(form: FormName, overrides: Json = {}): Json {
  const [required, optional]: [Json, Json] = [{}, {}];
  for (const [name, rule] of Object.entries(FORM_FIELDS[form])) {
    const description = rule.expected.replace(/^./, (first) => first.toUpperCase());
    (rule.required ? required : optional)[name] = overrides[name] ?? {
      ...STRING,
      maxLength: rule.maxLength,
      description,
    };
  }
  return object(required, form === 'checklist' ? { ...optional, idempotencyKey: UUID } : optional);
}

const ORIGIN = parameter('header', 'Origin', STRING, "This site's own origin.");
const REPORT_ID = parameter('path', 'reportId', UUID, 'From the reply to the request.');
const WORKBOOK = { [XLSX_TYPE]: {} };
const RETRY_AFTER = {
  description: 'Seconds until it is worth asking again. Absent at the end.',
  schema: { type: 'integer' },
};
const STATUS = json(
  object(
    { reportId: UUID, status: { ...STRING, enum: STATUSES }, statusUrl: URI, redirectUrl: URI },
    { reportUrl: { ...STRING, description: 'An http(s) address, spelled as the processor gave it.' } },
  ),
);

export function checklistOpenApi(slugs: string[]): PathItems {
  const schema = fieldsSchema('checklist', { resourceSlug: { ...STRING, enum: slugs } });
  const link = json(object({ receiptId: UUID, downloadUrl: URI, expiresAt: { ...STRING, format: 'date-time' } }));
  const post = {
    operationId: 'signUpForChecklist',
    tags: TAGS,
    summary: 'Sign up for a checklist',
    description: `${CONSENT} ${REPEATS} An e-mail address can sign up 8 times an hour.`,
    parameters: [
      parameter('path', 'key', UUID, 'A new UUID for each submission, kept for its retries.'),
      parameter('header', 'Idempotency-Key', UUID, 'The same UUID.', false),
      ORIGIN,
    ],
    requestBody: {
      required: true,
      content: { ...json(schema), 'application/x-www-form-urlencoded': { schema }, 'multipart/form-data': { schema } },
    },
    responses: {
      200: {
        description: 'With `Accept: application/json`, a link that lasts 5 minutes. Otherwise the workbook.',
        content: { ...link, ...WORKBOOK },
      },
      ...failures(400, 403, 404, 409, 413, 429, 503),
    },
  };
  return { [`${CHECKLISTS_API}/{key}`]: { post } };
}

export function downloadOpenApi(): PathItems {
  const get = {
    operationId: 'downloadChecklist',
    tags: TAGS,
    summary: 'Download a checklist',
    description: 'Follow `downloadUrl` as it was given, within 5 minutes.',
    parameters: [parameter('path', 'token', STRING, 'The end of `downloadUrl`.')],
    responses: { 200: { description: 'The workbook.', content: WORKBOOK }, ...failures(403, 404, 429) },
  };
  return { [`${DOWNLOADS_API}/{token}`]: { get } };
}

export function reportOpenApi(): PathItems {
  const post = {
    operationId: 'requestReport',
    tags: TAGS,
    summary: 'Request a report on a domain',
    description: `${CONSENT} ${REPEATS}`,
    parameters: [
      parameter('header', 'Idempotency-Key', UUID, 'A new UUID for each request, kept for its retries.'),
      ORIGIN,
    ],
    requestBody: { required: true, content: json(fieldsSchema('report')) },
    responses: {
      202: {
        description: 'The request is stored. Poll `statusUrl`, or send the person to `redirectUrl`.',
        headers: { Location: { description: 'The `statusUrl`.', schema: URI }, 'Retry-After': RETRY_AFTER },
        content: STATUS,
      },
      ...failures(400, 403, 409, 413, 429, 503),
    },
  };
  return { [REPORT_API]: { post } };
}

export function statusOpenApi(hasCallback: boolean): PathItems {
  const responses = { 200: { description: 'The status.', headers: { 'Retry-After': RETRY_AFTER }, content: STATUS } };
  const get = {
    operationId: 'getReportStatus',
    tags: TAGS,
    summary: "Read a report's status",
    description: "`uncertain` waits for the site's owner: do not submit the request again with a new key.",
    parameters: [REPORT_ID],
    responses: { ...responses, ...failures(403, 404, 429, 503) },
  };
  const status = { [statusPath('{reportId}')]: { get } };
  if (!hasCallback) return status;
  const post = {
    operationId: 'settleReport',
    tags: TAGS,
    summary: "Give a report's outcome",
    description: "For the owner's processor only.",
    parameters: [
      REPORT_ID,
      parameter('header', TIMESTAMP_HEADER, STRING, 'The Unix time in seconds.'),
      parameter('header', SIGNATURE_HEADER, STRING, '`sha256=` and the hex HMAC-SHA-256 of `<timestamp>.<body>`.'),
    ],
    requestBody: { required: true, content: json(jsonSchemaOf(callbackBody, 'input')) },
    responses: { ...responses, ...failures(400, 403, 404, 409, 413, 429, 503) },
  };
  return { ...status, [callbackPath('{reportId}')]: { post } };
}
