import type { SitewellError } from '../../core/errors.js';
import { escapeMarkup } from '../../core/escape.js';
import type { Reply } from '../../core/http/message.js';
import type { Page } from '../../core/page.js';
import { CHECKLISTS_API } from '../../forms/paths.js';
import type { Site } from '../../operations/site.js';
import { inputsOf, labelOf, localUrl, pageReply } from './page-parts.js';
import { retryHeader } from './requests.js';
import { type Wording, wordingFor } from './wording.js';

export interface Checklist {
  slug: string;
  title: string;
  page: Page;
}

function explain(error: SitewellError, words: Wording): string {
  const { field, conflict, wait, unavailable } = words.problems;
  const label = labelOf('checklist', error.details.field, words);
  const known: Record<number, string> = { 409: conflict, 429: wait, 503: unavailable };
  return label ? `${field} ${label}` : (known[error.status] ?? `${error.message} ${error.recovery}`);
}

/** The form, which needs no script. After an error it comes again empty: no reply repeats what was submitted. */
export function checklistPage(site: Site, { slug, title, page }: Checklist, key: string, error?: SitewellError): Reply {
  const { words, language } = wordingFor(page.language);
  // `form` says which page to show again when a request is refused before its body is read.
  const main = `<p>${escapeMarkup(page.summary)}</p>
${error ? `<p role="alert">${escapeMarkup(explain(error, words))}</p>` : ''}
<form method="post" action="${escapeMarkup(localUrl(site, `${CHECKLISTS_API}/${key}?form=${slug}`))}">
<input type="hidden" name="idempotencyKey" value="${key}">
<input type="hidden" name="resourceSlug" value="${escapeMarkup(slug)}">
${inputsOf('checklist', words)}
<button>${words.download}</button>
</form>
<p class="soft">${words.privacy}</p>`;
  return pageReply(site, { title, language, main, status: error?.status, headers: error && retryHeader(error) });
}
