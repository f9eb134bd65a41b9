import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checklistRows } from './checklist-rows.js';

const outline = (body: string) =>
  checklistRows(`# Title\n\n${body}`).map((row) =>
    row.kind === 'section' ? `# ${row.text}` : '>'.repeat(row.depth) + row.text,
  );

it('makes tasks of list items and table rows, as plain text, under the headings that have any', () => {
  const body = `Intro.\n\n## Empty\n\nText.\n\n## Before\n\n1. Set **up** [DNS](https://example.com) &amp; \`<tls>\`\n   now\n\n   Then wait.\n   - nested\n\n\`\`\`\n- code\n\`\`\`\n\n## After\n\n| Step | Why |\n|---|---|\n| Measure | To<br>learn |\n`;
  expect(outline(body)).toEqual([
    '# Before',
    'Set up DNS & <tls> now Then wait.',
    '>nested',
    '# After',
    'Measure — To learn',
  ]);
});

it('takes only the checkboxes, and what is nested in them, when a page has some', () => {
  expect(outline('## Do\n\n- [ ] One\n  - detail\n- [x] Two\n\n## See also\n\n- A link\n')).toEqual([
    '# Do',
    'One',
    '>detail',
    'Two',
  ]);
});

it('falls back on headings, then on paragraphs', () => {
  expect(outline('Intro.\n\n## One\n\nText.\n\n## Two\n')).toEqual(['One', 'Two']);
  expect(outline('One.\n\nTwo.\n')).toEqual(['One.', 'Two.']);
});

it('never gives an empty row or a section without a task', () => {
  const unit = fc.constantFrom('- ', '  ', '\n', '\n\n', '## ', '[ ] ', 'a', '|', '-', '> ', '`', '1. ');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (body) => {
      const rows = checklistRows(`# Title\n\n${body}`);
      for (const [index, { kind, text }] of rows.entries()) {
        expect(text).not.toBe('');
        if (kind === 'section') expect(rows[index + 1]?.kind).toBe('task');
      }
    }),
  );
});
