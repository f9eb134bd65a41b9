import type { Finding, Report } from '../../core/diagnosis.js';
import type { SitewellError } from '../../core/errors.js';
import { escapeMarkup, scriptJson } from '../../core/escape.js';
import type { Reply } from '../../core/http/message.js';
import { REPORT_API } from '../../forms/paths.js';
import { type Receipt, receiptStatus } from '../../forms/receipt.js';
import type { Status } from '../../forms/states.js';
import type { Site } from '../../operations/site.js';
import { inputsOf, localUrl, pageReply } from './page-parts.js';
import { retryHeader } from './requests.js';
import { type Wording, wordingFor } from './wording.js';

/** Seconds until a status is worth asking for again. An uncertain one waits for a person. */
export const POLL_SECONDS: Partial<Record<Status, number>> = { pending: 2, processing: 3, uncertain: 60 };

/** Keeps its key through every failure but a conflict, so that sending again never starts a second report. */
const FORM_SCRIPT = `
const form = document.querySelector('form'), button = form.querySelector('button'), alert = document.querySelector('[role=alert]');
button.disabled = false;
form.addEventListener('submit', async (event) => {
  event.preventDefault();
  button.disabled = true;
  alert.textContent = '';
  try {
    const response = await fetch(form.action, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'idempotency-key': form.dataset.key },
      body: JSON.stringify(Object.fromEntries(new FormData(form))),
    });
    const reply = await response.json();
    if (response.ok) return location.assign(reply.redirectUrl);
    if (response.status === 409) {
      form.dataset.key = form.dataset.key.replace(/[0-9a-f]/g, () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16));
    }
    const input = form.elements[reply.field];
    input?.focus();
    alert.textContent = input
      ? problems.field + ' ' + input.labels[0].firstChild.textContent
      : ({ 409: problems.conflict, 429: problems.wait, 503: problems.unavailable })[response.status] ?? reply.error + ' ' + reply.recovery;
  } catch {
    alert.textContent = problems.unavailable;
  } finally {
    button.disabled = false;
  }
});`;

export function reportFormPage(site: Site): Reply {
  const { words, language } = wordingFor(site.snapshot.languages[0]);
  const main = `<p>${words.reportIntro}</p>
<noscript><p class="error">${words.needsScript}</p></noscript>
<form method="post" action="${escapeMarkup(localUrl(site, REPORT_API))}" data-key="${crypto.randomUUID()}">
${inputsOf('report', words)}
<button disabled>${words.request}</button>
</form>
<p role="alert"></p>
<p class="soft">${words.privacy}</p>
<script type="module">const problems = ${scriptJson(words.problems)};${FORM_SCRIPT}</script>`;
  return pageReply(site, { title: words.reportTitle, language, main });
}

function findingHtml({ message, remedy }: Finding): string {
  return `<li><p>${escapeMarkup(message)}${remedy ? `<br><span class="soft">${escapeMarkup(remedy)}</span>` : ''}</p></li>`;
}

function findingsHtml({ findings }: Report, words: Wording): string {
  const groups = (['fault', 'advice', 'ok'] as const).map((level) => {
    const found = findings.filter((finding) => finding.level === level);
    if (found.length === 0) return '';
    return `<h2>${words.levels[level]} (${found.length})</h2>\n<ul lang="en">${found.map(findingHtml).join('\n')}</ul>`;
  });
  return groups.join('\n');
}

/** Of all that was submitted it shows the domain, which is the report's subject. */
export function reportPage(site: Site, receipt: Receipt): Reply {
  const { words, language } = wordingFor(site.snapshot.languages[0]);
  const status = receiptStatus(receipt);
  const { report, reportUrl } = receipt.jobs.report?.result ?? {};
  const seconds = POLL_SECONDS[status];
  const main = `<p role="status" data-status="${status}">${words.statuses[status]}</p>
${report ? findingsHtml(report, words) : ''}
${reportUrl ? `<p><a class="button" href="${escapeMarkup(reportUrl)}" rel="noreferrer">${words.open}</a></p>` : ''}
<p class="soft">${words.keepLink}</p>`;
  const headers = seconds ? { refresh: String(seconds) } : undefined;
  return pageReply(site, { title: `${words.reportOn} ${receipt.fields.domain}`, language, main, headers });
}

export function reportErrorPage(site: Site, error: SitewellError): Reply {
  const isPassing = error.status === 429 || error.status === 503;
  return pageReply(site, {
    title: isPassing ? 'The report cannot be shown just now' : error.message,
    language: 'en',
    main: `<p role="alert">${isPassing ? 'This page will try again by itself.' : escapeMarkup(error.recovery)}</p>`,
    status: error.status,
    headers: isPassing ? { ...retryHeader(error), refresh: '15' } : undefined,
  });
}
