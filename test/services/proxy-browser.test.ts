import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { startChromium } from '../support/chromium.js';
import { serveCli } from '../support/cli.js';
import { htmlPage, startOrigin } from '../support/origin.js';
import { writeFolder } from '../support/site.js';

const FORM = `<form method=post action=/login enctype=multipart/form-data><input type=file name=f><button>Go</button></form>`;
const WEBSOCKET_GUID = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

it('lets a browser log in, upload and open a WebSocket through the proxy', async () => {
  const origin = await startOrigin({
    '/': htmlPage('Home', { text: `Welcome.${FORM}` }),
    async '/login'(request, reply) {
      const isOwn = new URL(request.headers.origin).host === request.headers.host;
      if (!isOwn || !(await text(request)).includes('my upload')) return reply.writeHead(403).end();
      reply.writeHead(303, { location: `${origin.url}/account`, 'set-cookie': ['a=1; HttpOnly', 'b=2'] }).end();
    },
    '/account': ({ headers }, reply) =>
      reply.writeHead(200, { 'content-type': 'text/html' }).end(htmlPage(`Cookies ${headers.cookie}`)),
  });
  origin.server.on('upgrade', ({ headers }, socket) => {
    const accept = createHash('sha1')
      .update(headers['sec-websocket-key'] + WEBSOCKET_GUID)
      .digest('base64');
    socket.write(
      `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
    );
    socket.on('error', () => {}).once('data', () => socket.end(Buffer.from('\x81\x04pong', 'latin1')));
  });
  const config = writeFolder({ 'config.yaml': 'injectHead: true' });
  const site = await serveCli([origin.url, '--config', `${config}/config.yaml`]);

  const page = await (await startChromium()).newPage();
  await page.goto(site.url);
  expect(await page.getAttribute('head link[type="text/markdown"][rel=alternate]', 'href')).toBe(
    `${site.url}/index.md`,
  );
  await page.setInputFiles('input', { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('my upload') });
  await page.click('button');
  await page.waitForURL(`${site.url}/account`);
  expect(await page.textContent('h1')).toBe('Cookies a=1; b=2');
  const exchange = () =>
    new Promise((resolve, reject) => {
      const socket = new WebSocket(`ws://${location.host}/live`);
      Object.assign(socket, {
        onopen: () => socket.send('ping'),
        onmessage: ({ data }) => resolve(data),
        onerror: reject,
      });
    });
  expect(await page.evaluate(exchange)).toBe('pong');
});
