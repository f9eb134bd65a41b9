import { createHmac } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { listen } from './origin.js';

export const WEBHOOK_SECRET = 'a secret shared with the webhook';

/** Made from the manual's words alone, not with the product's signer. */
function signatureOf(timestamp: string, body: string, secret = WEBHOOK_SECRET) {
  return `sha256=${createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex')}`;
}

export function callBack(url: string, message: unknown, { secret = WEBHOOK_SECRET, age = 0 } = {}) {
  const body = JSON.stringify(message);
  const timestamp = String(Math.floor(Date.now() / 1000) - age);
  const headers = { 'sitewell-timestamp': timestamp, 'sitewell-signature': signatureOf(timestamp, body, secret) };
  return fetch(url, { method: 'POST', headers, body });
}

/** An owner's endpoint on loopback, which lasts until the test ends. Set `answer` to change how it replies. */
export async function startWebhook(port = 0) {
  const listening = await listen(async (request, response) => {
    const body = await text(request).catch(() => '');
    if (!body) return;
    const isSigned =
      request.headers['sitewell-signature'] === signatureOf(String(request.headers['sitewell-timestamp']), body);
    const message = { ...JSON.parse(body), isSigned };
    webhook.messages.push(message);
    await webhook.answer(response, message);
  }, port);
  const webhook = {
    port: listening.port,
    url: `${listening.url}/hook`,
    messages: [] as Record<string, string>[],
    answer: (response: ServerResponse, _message: Record<string, string>): unknown => response.end(),
    close: listening.stop,
  };
  return webhook;
}
