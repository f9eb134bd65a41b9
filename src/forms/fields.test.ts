import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SitewellError } from '../core/errors.js';
import { toKey, toSubmission } from './fields.js';

const KEY = '0b9d6c1e-52a4-4f0e-9c53-7d1f3a8e2b64';
const report = { domain: 'example.com', leadFirstName: 'Lead', leadEmail: 'lead@example.com' };
const read = (given: object) => toSubmission('report', KEY, { ...report, ...given }).fields;

it.each([
  ['domain', ' HTTPS://Example.COM:443/a/b?c#d ', 'example.com'],
  ['domain', 'example.com.', 'example.com'],
  ['domain', 'example.com:8080/a', 'example.com'],
  ['domain', '//www.example.com/', 'www.example.com'],
  ['domain', 'Bücher.example', 'xn--bcher-kva.example'],
  ['domain', 'http://bu\u0308cher。example/', 'xn--bcher-kva.example'],
  ['leadEmail', '\u00a0Lead+Tag@EXAMPLE.com\r\n', 'lead+tag@example.com'],
  ['leadEmail', '\u200blead@Bücher.example', 'lead@xn--bcher-kva.example'],
  ['leadFirstName', '  Zoe\u0308 \t\0 Second\n', 'Zoë Second'],
  ['leadWhatsapp', '\u202a+1 (202) 555‑0100\u202c', '+12025550100'],
  ['leadLastName', '  ', undefined],
  ['leadLastName', null, undefined],
  ['other', 'value', undefined],
])('reads %s %j as %j', (field, typed, stored) => {
  expect(read({ [field]: typed })[field]).toBe(stored);
});

it("keeps the path of a company's website", () => {
  const site = (companyWebsite: string) =>
    toSubmission('checklist', KEY, { email: 'a@example.com', resourceSlug: 'x', companyWebsite }).fields.companyWebsite;
  expect(['http://Example.com/', 'example.com/Acme/'].map(site)).toEqual(['example.com', 'example.com/Acme']);
});

it.each([
  ...[
    'localhost',
    '127.0.0.1',
    '0x7f.1',
    '2130706433',
    'http://[::1]/',
    'a@example.com',
    'ftp://example.com',
    'a..com',
    '-a.com',
    'a b.com',
    '',
    7,
  ].map((value) => ['domain', value]),
  ...[
    'lead',
    'lead@',
    '@example.com',
    'a@b@example.com',
    'a b@example.com',
    'a@example',
    'a@example.com/x',
    'a..b@example.com',
    'a@example.com\r\nBcc: b',
    ['a@example.com'],
  ].map((value) => ['leadEmail', value]),
  ['leadFirstName', 'x'.repeat(201)],
  ['leadFirstName', '\ud800'],
  ['leadFirstName', undefined],
  ['leadWhatsapp', 'call me'],
])('refuses %s %j by name', (field, value) => {
  expect(() => read({ [field as string]: value })).toThrow(
    expect.objectContaining({ status: 400, details: { field } }),
  );
});

it('either refuses a value or stores one that it would store again unchanged', () => {
  const pieces = fc.constantFrom(...'ab.@:/-+ İßé\u0301\u200b1%', 'https://', '.com', 'example.com', '555010');
  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces, maxLength: 6 }));
  fc.assert(
    fc.property(fc.constantFrom('domain', 'leadEmail', 'leadFirstName', 'leadWhatsapp'), typed, (field, value) => {
      let stored: object;
      try {
        stored = read({ [field]: value });
      } catch (error) {
        return void expect(error).toBeInstanceOf(SitewellError);
      }
      expect(read(stored)).toEqual(stored);
    }),
  );
});

it('takes a key quoted or not, in either case, where all that are given agree', () => {
  expect(toKey({ key: KEY.toUpperCase(), header: ` "${KEY}"`, field: '' })).toBe(KEY);
  expect(() => toKey({ key: KEY, header: crypto.randomUUID() })).toThrow('header differs');
  expect(() => toKey({ header: undefined, field: KEY })).toThrow('header is required');
  expect(() => toKey({ key: KEY, field: 7 })).toThrow('field must be a UUID');
});
