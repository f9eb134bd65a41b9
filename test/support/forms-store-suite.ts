import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { toSubmission } from '../../src/forms/fields.js';
import { LEASE_MS } from '../../src/forms/job-queries.js';
import { resolveJob } from '../../src/forms/resolve.js';
import type { Store } from '../../src/forms/store.js';
import type { FormsDatabase } from './forms-database.js';

const signUp = (email = 'lead@example.com', key: string = crypto.randomUUID()) =>
  toSubmission('checklist', key, { email, resourceSlug: 'launch' });
const request = (key: string = crypto.randomUUID(), domain = 'example.com') =>
  toSubmission('report', key, { domain, leadFirstName: 'Lead', leadEmail: 'lead@example.com' });
const later = (ms: number) => vi.setSystemTime(Date.now() + ms);

async function newJob(store: Store) {
  const { receipt } = await store.admit(request(), ['report']);
  return { id: receipt.id, kind: 'report' as const };
}

async function stateOf(store: Store, { id }: { id: string }) {
  return (await store.list({ id }))[0]?.jobs.report?.state;
}

/** What the store promises, on whichever database `create` makes. */
export function storeSuite(create: () => Promise<FormsDatabase>) {
  const open = async () => (await create()).open();
  afterEach(() => void vi.useRealTimers());

  it('makes one receipt and one claim when connections that have just started race for them', async () => {
    const database = await create();
    const stores = await Promise.all([database.open(), database.open(), database.open()]);
    const submission = request();
    const admitted = await Promise.all(stores.map((store) => store.admit(submission, ['report'])));
    expect(admitted.filter(({ isNew }) => isNew)).toHaveLength(1);
    expect(new Set(admitted.map(({ receipt }) => receipt.id)).size).toBe(1);
    const job = { id: admitted[0]!.receipt.id, kind: 'report' as const };
    expect((await Promise.all(stores.map((store) => store.claim(job, 'send')))).filter(Boolean)).toHaveLength(1);
  });

  it('counts eight sign-ups in any hour, and neither repeats nor refusals', async () => {
    const store = await open();
    const first = signUp();
    vi.setSystemTime(Date.now());
    await store.admit(first, []);
    later(1_800_000);
    for (let count = 0; count < 7; count++) await store.admit(signUp(), []);
    const ninth = signUp();
    await expect(store.admit(ninth, [])).rejects.toMatchObject({ status: 429, retryAfterSeconds: 1800 });
    expect((await store.admit(first, [])).isNew).toBe(false);
    expect((await store.admit(signUp('other@example.com'), [])).isNew).toBe(true);
    await store.expire(1);
    await expect(store.admit(ninth, [])).rejects.toMatchObject({ status: 429 });
    later(1_800_000);
    expect((await store.admit(ninth, [])).isNew).toBe(true);
    await expect(store.admit(signUp(), [])).rejects.toMatchObject({ status: 429 });
  });

  it('keeps an attempt while it is renewed, then makes it uncertain and never due', async () => {
    const store = await open();
    const job = await newJob(store);
    const claim = (await store.claim(job, 'send'))!;
    later(LEASE_MS - 1000);
    await store.renew([claim]);
    later(LEASE_MS - 1000);
    expect(await store.lapse()).toEqual([]);
    await expect(resolveJob(store, job, 'resend')).rejects.toThrow('at work');
    later(2000);
    expect(await store.lapse()).toEqual([job]);
    later(86_400_000);
    expect(await stateOf(store, job)).toBe('uncertain');
    expect(await store.due('report', 5)).toEqual([]);
    expect(await store.claim(job, 'send')).toBeUndefined();
  });

  it('believes a slow process, unless the owner has decided since', async () => {
    const store = await open();
    const [slow, overruled] = [await newJob(store), await newJob(store)];
    const claims = [(await store.claim(slow, 'send'))!, (await store.claim(overruled, 'send'))!];
    later(LEASE_MS + 1);
    await store.lapse();
    await resolveJob(store, overruled, 'failed');
    expect(await store.settle(claims[0]!, { transition: 'accept' })).toBe(true);
    expect(await store.settle(claims[1]!, { transition: 'defer' })).toBe(false);
    expect([await stateOf(store, slow), await stateOf(store, overruled)]).toEqual(['processing', 'failed']);
  });

  it('erases the data and the waiting work, and still refuses the key', async () => {
    const store = await open();
    const submission = request();
    await store.admit(submission, ['report', 'notice']);
    await store.admit(signUp(), []);
    await store.admit(signUp('other@example.com'), []);
    expect(await store.erase('email', 'lead@example.com')).toBe(2);
    expect((await store.list({})).map(({ fields }) => fields.email)).toEqual(['other@example.com']);
    expect(await store.due('report', 5)).toEqual([]);
    await expect(store.admit(submission, ['report'])).rejects.toMatchObject({ code: 'receipt_erased' });
  });

  it('deletes what is past its retention, but no lead that still has to be delivered', async () => {
    const store = await open();
    const [done, waiting, doubted] = [await newJob(store), await newJob(store), await newJob(store)];
    await store.admit(signUp(), []);
    await store.settle(done, { transition: 'succeed' });
    await store.settle((await store.claim(doubted, 'send'))!, { transition: 'doubt' });
    later(61_000);
    const recent = (await store.admit(signUp(), [])).receipt;
    await store.expire(undefined);
    expect(await store.list({})).toHaveLength(5);
    await store.expire(60);
    expect((await store.list({})).map(({ id }) => id).sort()).toEqual([waiting.id, doubted.id, recent.id].sort());
  });

  it('opens a database of schema 1 and goes on with its work', async () => {
    const database = await create();
    await database.exec(readFileSync(new URL('../fixtures/forms/schema-1.sql', import.meta.url), 'utf8'));
    const store = await database.open();
    const [checklist, report, ...more] = await store.list({});
    expect(more).toEqual([]);
    expect(checklist).toMatchObject({ createdAt: Date.UTC(2026, 0, 1), fields: { email: 'lead@example.com' } });
    expect(report?.jobs.report?.result.report?.findings[0]?.remedy).toBe('Publish one.');
    expect(await store.due('notice', 5)).toEqual([{ id: checklist?.id, kind: 'notice' }]);
    expect(await store.lapse()).toEqual([{ id: report?.id, kind: 'notice' }]);
    expect((await store.admit(request('22222222-2222-4222-8222-222222222222'), [])).receipt.id).toBe(report?.id);
    await expect(store.admit(request('33333333-3333-4333-8333-333333333333'), [])).rejects.toThrow('erased');
    expect((await store.admit(signUp(), ['notice'])).isNew).toBe(true);
  });

  it('refuses a database that a newer release wrote', async () => {
    const database = await create();
    await (await database.open()).list({});
    await database.exec('insert into sitewell_migrations values (1000)');
    await expect((await database.open()).list({})).rejects.toThrow('Upgrade sitewell');
  });
}
