import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

// The package runs on Node 20 but declares 22, so it is carried in the build and users see no engine warning.
const from = 'node_modules/multilingual-stemmer';
const licence = readFileSync(`${from}/LICENSE`, 'utf8');

for (const folder of ['src/search/generated', 'dist/search/generated']) {
  mkdirSync(folder, { recursive: true });
  copyFileSync(`${from}/dist/browser/index_bg.wasm`, `${folder}/snowball.wasm`);
  writeFileSync(`${folder}/snowball.LICENSE`, licence);
}

const code = ['browser/index.js', 'iso-map.js']
  .map((file) => readFileSync(`${from}/dist/${file}`, 'utf8').replace(/^\/\/# sourceMappingURL.*/m, ''))
  .join('\n')
  .replace('index_bg.wasm', 'snowball.wasm');
writeFileSync('src/search/generated/snowball.ts', `// @ts-nocheck\n/*! multilingual-stemmer\n${licence}*/\n${code}`);
