import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// A stored index is only right for the code that made it. Deriving the name from that code means nobody can forget to change it.
const digest = createHash('sha256');
const files = readdirSync('src/search', { recursive: true, encoding: 'utf8' }).map((name) =>
  name.replaceAll('\\', '/'),
);
for (const file of files.sort()) {
  if (/(?<!\.test)\.ts$/.test(file))
    digest.update(readFileSync(join('src/search', file), 'utf8').replaceAll('\r\n', '\n'));
}
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

mkdirSync('src/snapshot/generated', { recursive: true });
writeFileSync(
  'src/snapshot/generated/writer.ts',
  `export const WRITER: string = '${version}+${digest.digest('hex').slice(0, 8)}';\n`,
);
