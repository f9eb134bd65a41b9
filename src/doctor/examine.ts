import type { Report } from '../core/diagnosis.js';

export interface ExamineOptions {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

export async function examine(url: string, options: ExamineOptions): Promise<Report> {
  const { ok, status } = await options.fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(10_000) });
  return { url, findings: [{ check: 'reachable', level: ok ? 'ok' : 'fault', message: `${url} answers ${status}.` }] };
}
