import { clientOf } from './site.js';

export const FORM_FILES = {
  'index.md': '# Example\n\nA site with two forms.\n',
  'launch.md': `---
description: What to check before a site goes live.
---
# Launch checklist

## Before

- [ ] Point the domain at the server
- [ ] =1+1
- [ ] +1+1
- [ ] \\-1+1
- [ ] @SUM(1,1)
`,
};

export const CHECKLISTS = { launch: { page: '/launch' } };

export const LEAD = {
  domain: 'lead-site.example',
  leadFirstName: 'Firstname',
  leadLastName: 'Lastname',
  leadEmail: 'the.lead@mail.example',
  leadWhatsapp: '+12025550100',
};

export const CONTACT_DATA = /firstname|lastname|the\.lead|mail\.example|2025550100/i;

interface Sending {
  key?: string;
  headers?: Record<string, string>;
}

/** Submits a server's forms as its own pages would. */
export function formsOf(url: string) {
  const { fetch, json } = clientOf(url);
  const common = { origin: url, 'content-type': 'application/json', accept: 'application/json' };
  return {
    signUp: (fields: object = {}, { key = crypto.randomUUID(), headers }: Sending = {}) =>
      fetch(`/api/resources/checklists/${key}`, {
        method: 'POST',
        headers: { ...common, ...headers },
        body: JSON.stringify({ email: LEAD.leadEmail, resourceSlug: 'launch', ...fields }),
      }),
    request: (fields: object = {}, { key = crypto.randomUUID(), headers }: Sending = {}) =>
      fetch('/api/website/report', {
        method: 'POST',
        headers: { ...common, 'idempotency-key': key, ...headers },
        body: JSON.stringify({ ...LEAD, ...fields }),
      }),
    status: async (id: string) => (await json(`/api/website/report/${id}`)).status,
  };
}
