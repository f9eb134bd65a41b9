import { serve } from '@hono/node-server';
import { getConnInfo } from '@hono/node-server/conninfo';
import { Hono } from 'hono';
import { createSitewell } from 'sitewell';

const port = Number(process.env.PORT ?? 3000);
const sitewell = await createSitewell({ source: 'content', publicUrl: `http://localhost:${port}` });

const app = new Hono()
  .use(async (context, next) => {
    const response = await sitewell.handle(context.req.raw, { address: getConnInfo(context).remote.address });
    return response ?? next();
  })
  .get('/hours', (context) =>
    context.html('<h1>The app serves this page</h1>', 200, sitewell.pageHeaders(context.req.url)),
  );

serve({ fetch: app.fetch, port, hostname: '127.0.0.1' });
