import { writeFileSync } from 'node:fs';
import { references } from './reference/pages.js';

for (const [file, text] of Object.entries(await references())) writeFileSync(file, text);
