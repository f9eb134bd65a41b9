import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const WEBHOOK_SECRET = 'a secret shared with the webhook';

/** Made from the manual's words alone, not with the product's signer. */
export function signatureOf(timestamp: string, body: string, secret = WEBHOOK_SECRET) {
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
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    if (!body) return;
    const isSigned =
      request.headers['sitewell-signature'] === signatureOf(String(request.headers['sitewell-timestamp']), body);
    const message = { ...JSON.parse(body), isSigned };
    webhook.messages.push(message);
    await webhook.answer(response, message);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const webhook = {
    port: (server.address() as AddressInfo).port,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    messages: [] as Record<string, string>[],
    answer: (response: ServerResponse, _message: Record<string, string>): unknown => response.end(),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  onTestFinished(webhook.close);
  return webhook;
}
