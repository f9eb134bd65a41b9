import { mkdirSync, writeFileSync } from 'node:fs';
import { type BuildOptions, buildSync } from 'esbuild';

/** The downloads stay readable, since people look at them before they run them. */
const BUNDLES: Record<string, BuildOptions> = {
  CLIENT: { entryPoints: ['src/client/entries/library.ts'], format: 'esm', platform: 'neutral' },
  CLI: { entryPoints: ['src/client/entries/cli.ts'], format: 'esm', platform: 'node' },
  WEBMCP: { entryPoints: ['src/client/entries/webmcp.ts'], format: 'iife', minify: true },
  CONNECT: { entryPoints: ['src/client/entries/connect.ts'], format: 'iife', minify: true },
};

const declarations = Object.entries(BUNDLES).map(([name, options]) => {
  const { outputFiles } = buildSync({ ...options, bundle: true, write: false, target: 'es2022' });
  return `export const ${name}: string = ${JSON.stringify(outputFiles[0]?.text)};\n`;
});

mkdirSync('src/client/generated', { recursive: true });
writeFileSync('src/client/generated/bundles.ts', declarations.join(''));
