import { escapeMarkup } from '../../core/escape.js';
import type { Reply } from '../../core/http/message.js';
import { HTML_TYPE } from '../../core/http/replies.js';
import { FORM_FIELDS } from '../../forms/fields.js';
import type { FormName } from '../../forms/receipt.js';
import type { Site } from '../../operations/site.js';
import { layout } from '../html/layout.js';
import { PRIVATE_HEADERS } from './requests.js';
import type { Wording } from './wording.js';

interface Input {
  label: keyof Wording['labels'];
  attributes: string;
}

const EMAIL: Input = { label: 'email', attributes: 'type="email" autocomplete="email"' };
// Not type="url", which would refuse a bare domain.
const WEBSITE: Input = {
  label: 'website',
  attributes: 'inputmode="url" autocomplete="url" autocapitalize="none" placeholder="example.com"',
};

const INPUTS: Record<FormName, Record<string, Input>> = {
  checklist: { email: EMAIL, name: { label: 'name', attributes: 'autocomplete="name"' }, companyWebsite: WEBSITE },
  report: {
    domain: WEBSITE,
    leadFirstName: { label: 'firstName', attributes: 'autocomplete="given-name"' },
    leadLastName: { label: 'lastName', attributes: 'autocomplete="family-name"' },
    leadEmail: EMAIL,
    leadWhatsapp: { label: 'whatsapp', attributes: 'type="tel" autocomplete="tel"' },
  },
};

export function labelOf(form: FormName, field: unknown, words: Wording): string | undefined {
  const input = INPUTS[form][String(field)];
  return input && words.labels[input.label];
}

export function inputsOf(form: FormName, words: Wording): string {
  const inputs = Object.entries(INPUTS[form]).map(([name, { label, attributes }]) => {
    const { required, maxLength } = FORM_FIELDS[form][name] ?? {};
    return `<label for="${name}">${words.labels[label]}${required ? '' : ` <small>(${words.optional})</small>`}</label>
<input id="${name}" name="${name}" ${attributes} maxlength="${maxLength}"${required ? ' required' : ''}>`;
  });
  return inputs.join('\n');
}

/** A path of this server that keeps the browser on the host by which it came. */
export function localUrl({ publicUrl }: Site, path: string): string {
  return new URL(publicUrl).pathname.replace(/\/$/, '') + path;
}

export interface FormPage {
  /** Plain text. */
  title: string;
  language: string;
  /** HTML, under the heading. */
  main: string;
  status?: number;
  headers?: Record<string, string>;
}

export function pageReply({ snapshot }: Site, { title, language, main, status = 200, headers }: FormPage): Reply {
  const body = `<header><p><a href="${escapeMarkup(snapshot.siteUrl)}/">${escapeMarkup(snapshot.title)}</a></p></header>
<main>
<h1>${escapeMarkup(title)}</h1>
${main}
</main>`;
  return {
    status,
    headers: { 'content-type': HTML_TYPE, ...PRIVATE_HEADERS, ...headers },
    body: layout({ title: `${title} · ${snapshot.title}`, language, body }),
  };
}
