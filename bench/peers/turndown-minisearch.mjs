// The usual way from a folder of HTML to a search server: turndown, then MiniSearch over the sections.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import Turndown from 'turndown';
import { gfm } from 'turndown-plugin-gfm';

const folder = process.argv[2];
const turndown = new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced' })
  .use(gfm)
  .remove(['script', 'style', 'nav']);
const index = new MiniSearch({ fields: ['text'], storeFields: ['text'] });
for (const name of readdirSync(folder)) {
  const sections = turndown.turndown(readFileSync(join(folder, name), 'utf8')).split(/^(?=#)/m);
  index.addAll(sections.map((text, at) => ({ id: `${name}#${at}`, text })));
}
const server = createServer((request, response) => response.end(JSON.stringify(index.search(request.url).slice(0, 5))));
server.listen(0, '127.0.0.1', () => console.log(`Listening on http://127.0.0.1:${server.address().port}. `));
