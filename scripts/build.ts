import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/** Loading zod's hundred files is a third of a start, so the part in use is bundled. It stays a dependency for its types. */
const BUNDLED = ['zod'];

rmSync('dist', { recursive: true, force: true });

// Each step writes a git-ignored `generated` folder that the source imports.
for (const step of readdirSync('scripts/generate').sort()) await import(`./generate/${step}`);

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Node loads a few chunks much sooner than hundreds of modules. Threads and chunks share `lib`, since the code
// that starts a thread finds it beside itself.
await build({
  entryPoints: {
    'cli/main': 'src/cli/main.ts',
    index: 'src/index.ts',
    edge: 'src/edge.ts',
    'lib/thread-main': 'src/node/builder/thread-main.ts',
    'lib/convert-thread': 'src/sources/folder/convert-thread.ts',
    'lib/worker': 'src/node/cluster/worker.ts',
  },
  outdir: 'dist',
  chunkNames: 'lib/[name]-[hash]',
  bundle: true,
  splitting: true,
  // Bundling makes each module constant a variable. This puts the numbers back into the hot loops.
  minifySyntax: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  logLevel: 'warning',
});
for (const name of BUNDLED) copyFileSync(`node_modules/${name}/LICENSE`, `dist/lib/${name}.LICENSE`);
chmodSync('dist/cli/main.js', 0o755);

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck', '--emitDeclarationOnly'], {
  stdio: 'inherit',
});
