import type { Finding } from '../core/diagnosis.js';
import { parseFields } from '../core/fields.js';
import { Findings, pathOf } from './findings.js';
import { isHtml } from './reading.js';
import type { Answer, Visitor } from './visitor.js';

/** Hosted clients look at these addresses first, and demand a login when one answers. */
export async function checkOauth(visitor: Visitor, endpoints: readonly string[]): Promise<Finding[]> {
  const found = new Findings('oauth');
  const resource = '/.well-known/oauth-protected-resource';
  const paths = endpoints.map((url) => resource + new URL(url).pathname.replace(/\/$/, ''));
  const answers: Answer[] = [];
  for (const path of new Set([...paths, resource, '/.well-known/oauth-authorization-server'])) {
    answers.push(await visitor.ask(path, { headers: { accept: 'application/json' } }));
  }
  const served = answers.filter(({ status }) => status === 200);
  const shown = served.find(isHtml) ?? served.at(-1);
  if (!shown) {
    const unknown = answers.find(({ isUnknown }) => isUnknown);
    return unknown ? found.unknown(unknown) : found.ok('No OAuth metadata makes clients demand a login.');
  }
  const effect = 'so some clients will demand a login for a public MCP server';
  if (isHtml(shown)) {
    const remedy = 'Answer 404 for /.well-known/oauth-* in place of the catch-all page.';
    return found.fault(`${pathOf(shown.url)} answers with a page, ${effect}.`, remedy);
  }
  const message = `${pathOf(shown.url)} answers with OAuth metadata, ${effect}.`;
  const remedy = 'Answer 404 there (for sitewell, unset auth.metadata), or give the public server a host of its own.';
  // With `agent_auth` the owner offers agents an identity on purpose, and may have weighed this.
  return parseFields(shown.text)?.agent_auth ? found.advice(message, remedy) : found.fault(message, remedy);
}
