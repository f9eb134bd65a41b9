import { execFileSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';

/** `npm run bench` runs them all; `npm run bench -- calls start` runs those. `soak` takes ten minutes, and runs only when named. */
const PARTS = [
  'start',
  'calls',
  'interfaces',
  'discovery',
  'access',
  'conversion',
  'ranking',
  'answers',
  'watch',
  'scale',
];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.includes(name) && name !== 'soak');
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${PARTS.join(', ')}.`);

if (!process.env.SITEWELL_MANUALS) {
  process.env.SITEWELL_MANUALS = resolve('.cache/manuals');
  execFileSync('scripts/fetch-manuals', [process.env.SITEWELL_MANUALS], { stdio: 'inherit' });
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`);
for (const name of asked.length > 0 ? asked : PARTS) {
  console.log(`\n== ${name}`);
  await (await import(`./${name}.js`)).run();
}
