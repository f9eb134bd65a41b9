import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

/** A server on loopback, by default on a free port, which stops with the test. */
export async function listen(listener?: RequestListener, wanted = 0) {
  const server = createServer(listener).listen(wanted, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(stop);
  const { port } = server.address() as AddressInfo;
  return { server, port, url: `http://127.0.0.1:${port}`, stop };
}

export type Answer = string | { status?: number; headers?: object; body?: string | Uint8Array } | RequestListener;

/** A site whose `routes` can be changed while it runs. A string is an HTML page, and `*` takes all other paths. */
export async function startOrigin(routes: Record<string, Answer>) {
  const requests: IncomingMessage[] = [];
  const listening = await listen((request, response) => {
    requests.push(request);
    const answer = routes[request.url] ?? routes['*'] ?? { status: 404 };
    if (typeof answer === 'function') return answer(request, response);
    const { status = 200, headers, body } = typeof answer === 'string' ? { body: answer } : answer;
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body);
  });
  return { ...listening, routes, requests, asked: (path) => requests.filter((request) => request.url === path) };
}

export function htmlPage(title, { links = [], head = '', text = `All about ${title}.` } = {}) {
  const nav = links.map((href) => `<a href="${href}">next</a>`).join(' ');
  return `<!doctype html><html><head><title>${title}</title>${head}</head><body><nav>${nav}</nav><main><h1>${title}</h1><p>${text}</p></main></body></html>`;
}

export const redirect = (location, status = 302) => ({ status, headers: { location } });
export const typed = (type, body) => ({ headers: { 'content-type': type }, body });
export const sitemapOf = (...urls) =>
  `<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;
