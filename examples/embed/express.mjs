import express from 'express';
import { createSitewell } from 'sitewell';

const port = Number(process.env.PORT ?? 3000);
const sitewell = await createSitewell({ source: 'content', publicUrl: `http://localhost:${port}` });

express()
  .use(express.json())
  .use(sitewell.middleware)
  .get('/hours', (_request, response) => response.send('<h1>The app serves this page</h1>'))
  .listen(port, '127.0.0.1');
