import { SitewellError } from '../../core/errors.js';
import { DEFAULT_READ_RATE, type Gate, type Policy } from '../../core/http/gate.js';
import type { Incoming, Reply, Route } from '../../core/http/message.js';
import { jsonReply } from '../../core/http/replies.js';
import { invalidField } from '../../forms/errors.js';
import { toKey, toSubmission, toUuid } from '../../forms/fields.js';
import type { Forms } from '../../forms/forms.js';
import { REPORT_API, reportPagePath, statusPath } from '../../forms/paths.js';
import { type Receipt, receiptStatus } from '../../forms/receipt.js';
import type { Site } from '../../operations/site.js';
import { callbackBody, reportOpenApi, statusOpenApi } from './openapi.js';
import { POLL_SECONDS, reportErrorPage, reportFormPage, reportPage } from './report-pages.js';
import {
  LINK_POLICY,
  MAX_BODY_BYTES,
  only,
  PRIVATE_HEADERS,
  parseJson,
  refuse,
  segmentsBelow,
  submissionLimit,
} from './requests.js';

/** Not `read`: a busy hour for readers must not turn the processor away. */
const CALLBACK_POLICY: Policy = { kind: 'identity', limit: { name: 'form-callback', ...DEFAULT_READ_RATE }, refuse };

export function reportRoutes(site: Site, forms: Forms, gate: Gate): Route[] {
  const { settings } = forms;
  if (!settings.report) return [];
  const pages = reportPagePath(settings);

  function statusReply(receipt: Receipt, httpStatus: 200 | 202): Reply {
    const status = receiptStatus(receipt);
    const statusUrl = site.publicUrl + statusPath(receipt.id);
    const headers: Record<string, string> = { ...PRIVATE_HEADERS };
    if (httpStatus === 202) headers.location = statusUrl;
    if (POLL_SECONDS[status]) headers['retry-after'] = String(POLL_SECONDS[status]);
    const redirectUrl = `${site.publicUrl}${pages}/${receipt.id}`;
    const reportUrl = receipt.jobs.report?.result.reportUrl;
    return jsonReply({ reportId: receipt.id, status, statusUrl, redirectUrl, reportUrl }, httpStatus, headers);
  }

  async function submit(request: Incoming): Promise<Reply> {
    const given = parseJson(await request.body(MAX_BODY_BYTES));
    const key = toKey({ 'Idempotency-Key': request.header('idempotency-key'), idempotencyKey: given.idempotencyKey });
    return statusReply(await forms.submit(toSubmission('report', key, given)), 202);
  }

  async function callBack(request: Incoming): Promise<Reply> {
    const body = await request.body(MAX_BODY_BYTES);
    if (!(await forms.isFromProcessor(body, request))) {
      throw new SitewellError('invalid_signature', {
        message: 'The signature is missing, wrong or too old.',
        recovery:
          'Sign "<timestamp>.<body>" with the shared secret, and send Sitewell-Timestamp and Sitewell-Signature.',
        status: 403,
      });
    }
    const { data, error } = callbackBody.safeParse(parseJson(body));
    if (!data) throw invalidField(String(error.issues[0]?.path[0]), `is not valid: ${error.issues[0]?.message}`);
    // The path is not signed, so the body must name the report too.
    if (data.reportId !== segmentsBelow(REPORT_API, request)[0])
      throw invalidField('reportId', 'differs from the path');
    await forms.callBack(data);
    return statusReply(await forms.report(data.reportId), 200);
  }

  function receiptAt(base: string, request: Incoming): Promise<Receipt> {
    return forms.report(segmentsBelow(base, request).join('/'));
  }

  const limit = submissionLimit(settings, 'report');
  const pagePolicy: Policy = { ...LINK_POLICY, refuse: (error) => reportErrorPage(site, error) };
  const callback = only('POST', gate.guard(CALLBACK_POLICY, callBack));
  const status = only(
    'GET',
    gate.guard(LINK_POLICY, async (request) => statusReply(await receiptAt(REPORT_API, request), 200)),
  );
  const page = only(
    'GET',
    gate.guard(pagePolicy, async (request) => reportPage(site, await receiptAt(pages, request))),
  );

  return [
    {
      path: REPORT_API,
      handle: only('POST', gate.guard({ kind: 'form', limit, refuse }, submit)),
      openapi: reportOpenApi(),
    },
    {
      path: `${REPORT_API}/*`,
      handle: (request) => (segmentsBelow(REPORT_API, request)[1] === 'callback' ? callback : status)(request),
      openapi: statusOpenApi(!!settings.report.webhook),
    },
    { path: pages, handle: only('GET', () => reportFormPage(site)) },
    // Other paths down there may be the site's own pages.
    {
      path: `${pages}/*`,
      handle: (request) => (toUuid(segmentsBelow(pages, request).join('/')) ? page(request) : undefined),
    },
  ];
}
