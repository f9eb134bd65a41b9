import { parseWebUrl } from '../core/paths.js';
import { countCodePoints, oneLine } from '../core/text.js';
import { invalidField } from './errors.js';
import type { Fields, FormName, Submission } from './receipt.js';

export interface FieldRule {
  required: boolean;
  maxLength: number;
  /** What the field must be, to follow "must be". */
  expected: string;
  /** The one spelling in which a value is stored and compared, or undefined when it is not valid. */
  normalise(text: string): string | undefined;
}

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const HOST_LABEL = /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/;
const MAILBOX = /^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~.-]{1,64}$/u;

/** Marks that come along unseen when a value is copied from a page or a phone's contacts. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export function toUuid(text: string): string | undefined {
  return UUID.test(text) ? text.toLowerCase() : undefined;
}

/** A typed address, with or without its scheme, whose host is a public kind of name: no IP address, no single label. */
function parseAddress(text: string): { host: string; rest: string } | undefined {
  const address = /^[a-z][a-z\d+.-]*:\/\//i.test(text) ? text : `https://${text}`;
  const url = parseWebUrl(address);
  if (!url || url.username || url.password) return undefined;
  const host = url.hostname.replace(/\.$/, '');
  const labels = host.split('.');
  const isName = host.length <= 253 && labels.length > 1 && labels.every((label) => HOST_LABEL.test(label));
  return isName && !/\.\d+$/.test(host) ? { host, rest: url.pathname.replace(/\/+$/, '') + url.search } : undefined;
}

function toDomain(text: string): string | undefined {
  return parseAddress(text)?.host;
}

/** Keeps the path, which for a page on a shared host is all that tells one company from another. */
function toWebsite(text: string): string | undefined {
  const address = parseAddress(text);
  return address && address.host + address.rest;
}

export function toEmail(text: string): string | undefined {
  const [mailbox = '', host = '', ...more] = text.trim().toLowerCase().normalize('NFC').split('@');
  if (more.length > 0 || !MAILBOX.test(mailbox) || mailbox.split('.').includes('') || /[\s/\\:?#%]/.test(host)) {
    return undefined;
  }
  const domain = toDomain(host);
  return domain && `${mailbox}@${domain}`;
}

function toPhone(text: string): string | undefined {
  return /^\+?\d{6,17}$/.exec(text.replace(/[\s()./\p{Pd}]/gu, ''))?.[0];
}

const personName = { maxLength: 200, expected: 'text', normalise: (text: string): string => text };
const email = { maxLength: 254, expected: 'an e-mail address', normalise: toEmail };
const address = { maxLength: 2000, expected: 'a domain name or its URL' };

export const FORM_FIELDS: Record<FormName, Record<string, FieldRule>> = {
  checklist: {
    email: { ...email, required: true },
    resourceSlug: { maxLength: 200, expected: 'a slug', normalise: (text) => text.toLowerCase(), required: true },
    name: { ...personName, required: false },
    companyWebsite: { ...address, normalise: toWebsite, required: false },
  },
  report: {
    domain: { ...address, normalise: toDomain, required: true },
    leadFirstName: { ...personName, required: true },
    leadEmail: { ...email, required: true },
    leadLastName: { ...personName, required: false },
    leadWhatsapp: { maxLength: 40, expected: 'a phone number', normalise: toPhone, required: false },
  },
};

function readField(name: string, rule: FieldRule, given: unknown): string | undefined {
  if (given !== undefined && given !== null && (typeof given !== 'string' || /\p{Cs}/u.test(given))) {
    throw invalidField(name, 'must be one string of text');
  }
  const text = oneLine((given ?? '').replace(INVISIBLE, '')).normalize('NFC');
  if (text === '') {
    if (rule.required) throw invalidField(name, 'is required');
    return undefined;
  }
  if (countCodePoints(text) > rule.maxLength) throw invalidField(name, `is longer than ${rule.maxLength} characters`);
  const value = rule.normalise(text);
  if (value === undefined) throw invalidField(name, `must be ${rule.expected}`);
  return value;
}

/** Checks and normalises what was sent. Fields that the form does not have are dropped. */
export function toSubmission(form: FormName, key: string, given: Record<string, unknown>): Submission {
  const fields: Fields = {};
  for (const [name, rule] of Object.entries(FORM_FIELDS[form])) {
    const value = readField(name, rule, given[name]);
    if (value !== undefined) fields[name] = value;
  }
  return { form, key, email: emailOf(fields), fields };
}

export function emailOf(fields: Fields): string {
  return fields.email ?? fields.leadEmail ?? '';
}

export function haveSameValues(a: Fields, b: Fields): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/** The one key in the places that may hold it, by name. The first place must hold it. */
export function toKey(places: Record<string, unknown>): string {
  let key: string | undefined;
  for (const [place, given] of Object.entries(places)) {
    // The header's value is a structured string, so it may come in quotes.
    const text = typeof given === 'string' ? given.trim().replace(/^"(.*)"$/, '$1') : (given ?? '');
    if (text === '' && key) continue;
    const uuid = typeof text === 'string' ? toUuid(text) : undefined;
    const advice = 'Make one UUID for this submission, send it wherever a key goes, and keep it for every retry.';
    if (!uuid) throw invalidField(place, text === '' ? 'is required' : 'must be a UUID', advice);
    if (key && uuid !== key) throw invalidField(place, 'differs from the other key in this request', advice);
    key = uuid;
  }
  return key ?? '';
}
