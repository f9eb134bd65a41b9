import { existsSync, readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { extname, isAbsolute, relative, sep } from 'node:path';
import { messageOf, OwnerError } from '../core/errors.js';
import { counted } from '../core/wording.js';
import { httpUrl } from '../forms/config.js';
import { EXPORT_FORMATS, type ExportFormat, exportLeads, type Lead, toLead } from '../forms/export.js';
import { toEmail, toUuid } from '../forms/fields.js';
import { describeFailure } from '../forms/forms.js';
import type { FormName, Receipt } from '../forms/receipt.js';
import { type Decision, resolveJob } from '../forms/resolve.js';
import type { Status } from '../forms/states.js';
import type { Store } from '../forms/store.js';
import type { Project } from '../node/config.js';
import { openStore, storeFile } from '../node/forms/open-store.js';
import { type ProjectFlags, projectOf } from './flags.js';
import { say } from './terminal.js';

type StoreFlags = ProjectFlags & { source?: string };
type FilterFlags = StoreFlags & { form?: FormName; status?: Status; email?: string; since?: number };

function requireEmail(text: string): string {
  const email = toEmail(text);
  if (!email) throw new OwnerError('--email takes an e-mail address.');
  return email;
}

function requireId(text: string): string {
  const id = toUuid(text.trim());
  if (!id) throw new OwnerError('An id is a UUID, as `sitewell forms list` shows it.');
  return id;
}

async function withStore<T>(flags: StoreFlags, work: (store: Store, project: Project) => Promise<T>): Promise<T> {
  const project = await projectOf(flags.source, flags);
  const file = storeFile(process.env, project.stateDir);
  // An empty store made here would say "no submissions" to an owner who is only in the wrong folder.
  if (file && !existsSync(file)) {
    throw new OwnerError(
      `There is no forms store at ${file}. Give the --config, --state-dir or SITEWELL_DATABASE_URL that the server has.`,
    );
  }
  const store = await openStore(process.env, project.stateDir);
  try {
    // With no server running, nobody else would notice an attempt that was cut short.
    await store.lapse();
    return await work(store, project);
  } catch (error) {
    throw error instanceof OwnerError ? error : new OwnerError(`The forms database failed: ${describeFailure(error)}`);
  } finally {
    await store.close();
  }
}

async function select(store: Store, { form, status, email, since }: FilterFlags): Promise<Receipt[]> {
  const receipts = await store.list({ form, since, email: email === undefined ? undefined : requireEmail(email) });
  if (!status) return receipts;
  return receipts.filter((receipt) => {
    const lead = toLead(receipt);
    return lead.status === status || (status !== 'ready' && lead.notice === status);
  });
}

function describe(lead: Lead): string {
  const {
    id,
    createdAt = '',
    form = '',
    status = '',
    email,
    domain,
    resourceSlug,
    detail,
    notice,
    noticeDetail,
  } = lead;
  const time = `${createdAt.slice(0, 16).replace('T', ' ')}Z`;
  const lines = [[id, time, form.padEnd(9), status.padEnd(10), email, domain ?? resourceSlug].join('  '), detail];
  if (notice && notice !== 'ready') lines.push(`Its notice is ${notice}. ${noticeDetail ?? ''}`.trim());
  return lines.filter(Boolean).join('\n    ');
}

export async function list(flags: FilterFlags & { json?: boolean }): Promise<void> {
  const receipts = await withStore(flags, (store) => select(store, flags));
  if (flags.json) return void process.stdout.write(await exportLeads(receipts, 'json'));
  const leads = receipts.map(toLead);
  const waiting = leads.filter(({ status, notice }) => status === 'uncertain' || notice === 'uncertain').length;
  const advice = waiting > 0 ? ` ${waiting} uncertain: decide with \`sitewell forms resolve\`.` : '';
  say([...leads.map(describe), `${counted(leads.length, 'submission')}.${advice}`].join('\n'));
}

/** A folder of built HTML is served as it is, downloads included. */
function wouldBeServed(file: string, { sources }: Project): boolean {
  return sources.some((source) => {
    if (!('folder' in source) || !existsSync(source.folder)) return false;
    const path = relative(source.folder, file);
    if (isAbsolute(path) || path.split(sep).some((name) => name.startsWith('.'))) return false;
    return readdirSync(source.folder).some((name) => /\.html?$/i.test(name));
  });
}

export async function exportTo(flags: FilterFlags & { out?: string; format?: ExportFormat }): Promise<void> {
  const { out } = flags;
  const format =
    flags.format ?? (out ? EXPORT_FORMATS.find((name) => extname(out).toLowerCase() === `.${name}`) : 'csv');
  if (!format) throw new OwnerError('--out must end in .csv, .json or .xlsx, unless --format is given.');
  if (!out && format === 'xlsx' && process.stdout.isTTY) throw new OwnerError('Name the workbook with --out.');
  const receipts = await withStore(flags, (store, project) => {
    if (out && wouldBeServed(out, project)) {
      throw new OwnerError(`${out} is inside the site's folder, from where it could be served. Write it elsewhere.`);
    }
    return select(store, flags);
  });
  const bytes = await exportLeads(receipts, format);
  if (!out) return void process.stdout.write(bytes);
  await writeFile(out, bytes, { mode: 0o600 }).catch((error: unknown) => {
    throw new OwnerError(`Cannot write ${out}: ${messageOf(error)}`);
  });
  say(`Wrote ${counted(receipts.length, 'submission')} to ${out}.`);
}

export async function resolve(
  id: string,
  decision: Decision,
  flags: StoreFlags & { url?: string; notice?: boolean },
): Promise<void> {
  const job = { id: requireId(id), kind: flags.notice ? 'notice' : 'report' } as const;
  if (flags.url !== undefined && (decision !== 'ready' || flags.notice || !httpUrl.safeParse(flags.url).success)) {
    throw new OwnerError('--url takes the http(s) URL of a report that is "ready".');
  }
  const status = await withStore(flags, (store) => resolveJob(store, job, decision, flags.url));
  say(`The ${job.kind} is now ${status}.${decision === 'resend' ? ' A running server will start it.' : ''}`);
}

export async function erase(ids: string[], flags: StoreFlags & { email?: string }): Promise<void> {
  if (ids.length > 0 === (flags.email !== undefined)) throw new OwnerError('Name either ids or one --email to erase.');
  const wanted = [...new Set(ids.map(requireId))];
  const count = await withStore(flags, async (store) => {
    if (flags.email !== undefined) return store.erase('email', requireEmail(flags.email));
    for (const id of wanted) {
      if ((await store.list({ id })).length === 0)
        throw new OwnerError(`There is no submission ${id}. Nothing was erased.`);
    }
    for (const id of wanted) await store.erase('id', id);
    return wanted.length;
  });
  say(`Erased ${counted(count, 'submission')}.`);
}
