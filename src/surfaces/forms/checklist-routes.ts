import { SitewellError } from '../../core/errors.js';
import type { Gate } from '../../core/http/gate.js';
import type { Incoming, Reply, Route } from '../../core/http/message.js';
import { JSON_TYPE, jsonReply } from '../../core/http/replies.js';
import { lazy } from '../../core/lazy.js';
import { nearest } from '../../core/nearest.js';
import { toKey, toSubmission, toUuid } from '../../forms/fields.js';
import type { Forms } from '../../forms/forms.js';
import { CHECKLISTS_API, checklistPagePath, DOWNLOADS_API } from '../../forms/paths.js';
import { findPage } from '../../operations/lookup.js';
import type { Site } from '../../operations/site.js';
import { type Checklist, checklistPage } from './checklist-page.js';
import { checklistOpenApi, downloadOpenApi, XLSX_TYPE } from './openapi.js';
import {
  asksFor,
  LINK_POLICY,
  only,
  PRIVATE_HEADERS,
  readJsonOrForm,
  refuse,
  segmentsBelow,
  submissionLimit,
} from './requests.js';

interface Resource extends Checklist {
  workbook(): Promise<Uint8Array>;
}

/** The checklists whose page is published. One whose page was withdrawn goes with it. */
function resourcesOf(site: Site, forms: Forms): Map<string, Resource> {
  const resources = new Map<string, Resource>();
  for (const [slug, setting] of Object.entries(forms.settings.checklists)) {
    const page = findPage(site, setting.page);
    if (!page) {
      forms.warn(`The checklist "${slug}" is not served: ${setting.page} is not a published page.`);
      continue;
    }
    const title = setting.title ?? page.title;
    const workbook = lazy(async () => (await import('./workbook.js')).checklistWorkbook(title, page));
    resources.set(slug, { slug, title, page, workbook });
  }
  return resources;
}

async function workbookReply({ slug, workbook }: Resource): Promise<Reply> {
  const headers = { 'content-type': XLSX_TYPE, 'content-disposition': `attachment; filename="${slug}.xlsx"` };
  return { status: 200, headers: { ...headers, ...PRIVATE_HEADERS }, body: await workbook() };
}

export function checklistRoutes(site: Site, forms: Forms, gate: Gate): Route[] {
  const { settings, links } = forms;
  if (Object.keys(settings.checklists).length === 0) return [];
  const resources = resourcesOf(site, forms);
  const slugs = [...resources.keys()];

  function requireResource(slug: string): Resource {
    const resource = resources.get(slug);
    if (resource) return resource;
    const known = slugs.length > 10 ? nearest(slug, slugs) : slugs;
    throw new SitewellError('resource_not_found', {
      message: 'There is no checklist with that resourceSlug.',
      recovery:
        known.length > 0 ? `Use one of: ${known.join(', ')}.` : 'See /openapi.json for the checklists on offer.',
      status: 404,
    });
  }

  function keyInPath(request: Incoming): string {
    return segmentsBelow(CHECKLISTS_API, request).join('/');
  }

  /** A person gets the form back, with a new key only when the old one is spent. */
  function refuseSignUp(error: SitewellError, request: Incoming): Reply {
    if (!asksFor('text/html', request) || asksFor(JSON_TYPE, request)) return refuse(error);
    const resource =
      resources.get(request.query.get('form') ?? '') ??
      (slugs.length === 1 ? resources.get(slugs[0] ?? '') : undefined);
    const key = (error.status !== 409 && toUuid(keyInPath(request))) || crypto.randomUUID();
    return resource ? checklistPage(site, resource, key, error) : refuse(error);
  }

  async function signUp(request: Incoming): Promise<Reply> {
    const given = await readJsonOrForm(request);
    const key = toKey({
      key: keyInPath(request),
      'Idempotency-Key': request.header('idempotency-key'),
      idempotencyKey: given.idempotencyKey,
    });
    const submission = toSubmission('checklist', key, given);
    const resource = requireResource(submission.fields.resourceSlug ?? '');
    const { id } = await forms.submit(submission);
    if (!asksFor(JSON_TYPE, request)) return workbookReply(resource);
    const { token, expiresAt } = links.sign(resource.slug);
    const downloadUrl = `${site.publicUrl}${DOWNLOADS_API}/${token}`;
    return jsonReply(
      { receiptId: id, downloadUrl, expiresAt: new Date(expiresAt).toISOString() },
      200,
      PRIVATE_HEADERS,
    );
  }

  function download(request: Incoming): Promise<Reply> {
    return workbookReply(requireResource(links.open(segmentsBelow(DOWNLOADS_API, request).join('/'))));
  }

  const limit = submissionLimit(settings, 'checklist');
  const submit = only('POST', gate.guard({ kind: 'form', limit, refuse: refuseSignUp }, signUp));
  const isOffered = slugs.length > 0;
  return [
    // Answers a request without a key by naming the key, where a 404 would only puzzle.
    { path: CHECKLISTS_API, handle: submit },
    {
      path: `${CHECKLISTS_API}/*`,
      handle: submit,
      openapi: isOffered ? checklistOpenApi(slugs) : undefined,
    },
    {
      path: `${DOWNLOADS_API}/*`,
      handle: only('GET', gate.guard(LINK_POLICY, download)),
      openapi: isOffered ? downloadOpenApi() : undefined,
    },
    ...[...resources.values()].map((resource) => ({
      path: checklistPagePath(settings, resource.slug),
      handle: only('GET', () => checklistPage(site, resource, crypto.randomUUID())),
    })),
  ];
}
