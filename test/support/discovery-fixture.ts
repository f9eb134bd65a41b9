import type { Files } from './site.js';

const page = (frontMatter: Record<string, unknown>, body: string) =>
  `---\n${Object.entries(frontMatter)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join('')}---\n\n${body}\n`;

export { page as markdownFile };

/** A small site in two languages, with a draft and a page that needs several fragments. */
export const TEA_FILES: Files = {
  'index.md': page(
    { title: 'Tea House', description: 'How to brew and keep tea.' },
    'Start with [green tea](guides/green.md).',
  ),
  'guides/green.md': page(
    { title: 'Green tea', date: '2024-03-01', lastmod: '2024-05-02' },
    'Green tea is delicate.\n\n## Water\n\nBrew sencha at 70 degrees 🍵 for one minute.\n\n## Storage\n\nKeep it dark.',
  ),
  'guides/black.md': page(
    { title: 'Black tea', date: '2024-04-01' },
    'Brew Assam with boiling water for four minutes.',
  ),
  'guides/history.md': page(
    { title: 'History', license: 'CC0-1.0' },
    Array.from({ length: 2000 }, (_, year) => `In the year ${year} 🍵 the harvest was recorded by the guild.`).join(
      '\n\n',
    ),
  ),
  'de/guides/green.md': page({ title: 'Grüner Tee' }, 'Sencha wird bei 70 Grad eine Minute lang aufgegossen.'),
  'guides/secret.md': page({ title: 'Secret blend', draft: true }, 'Unreleased.'),
};
