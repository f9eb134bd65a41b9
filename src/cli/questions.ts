import { readFile } from 'node:fs/promises';
import { parse } from 'yaml';
import * as z from 'zod';
import { messageOf, OwnerError } from '../core/errors.js';
import type { Question } from '../search/judge.js';

export interface OwnQuestion extends Question {
  language?: string | undefined;
  section?: string | undefined;
  /** A label by which scores are also given apart. */
  kind?: string | undefined;
}

const EXAMPLE = `Write a YAML or JSON list such as:

  - query: How do I reset my password?
    pages: [/help/account]
    answers: [Forgot password]`;

const text = z.string({ error: 'expected text' }).trim().min(1, 'is empty');
const texts = z.preprocess((value) => [value ?? []].flat(), z.array(text));

const entrySchema = z.strictObject({
  query: text,
  page: texts,
  pages: texts,
  answer: texts,
  answers: texts,
  language: text.optional(),
  section: text.optional(),
  kind: text.optional(),
});

/** Every value is read as text, so that the answer `1.10` or `no` stays as it was written. */
function parseEntries(content: string, file: string): unknown {
  const read = (source: string): unknown => parse(source, { schema: 'failsafe' });
  try {
    return /\.jsonl$/i.test(file) ? (content.match(/\S.*/g) ?? []).map(read) : read(content);
  } catch (error) {
    throw new OwnerError(`${file} cannot be read: ${messageOf(error)}\n${EXAMPLE}`);
  }
}

export async function readQuestions(file: string): Promise<OwnQuestion[]> {
  const bytes = await readFile(file).catch((error) => {
    throw new OwnerError(
      `${file} cannot be read: ${error.code === 'ENOENT' ? 'there is no such file' : messageOf(error)}.`,
    );
  });
  const { legacyHookDecode } = await import('@exodus/bytes/encoding.js');
  const entries = parseEntries(legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n'), file);
  if (!Array.isArray(entries) || entries.length === 0)
    throw new OwnerError(`${file} has no list of questions. ${EXAMPLE}`);
  const problems: string[] = [];
  const questions = entries.flatMap((entry, index) => {
    const { data, error } = entrySchema.safeParse(entry);
    const report = (problem: string): void => void problems.push(`  question ${index + 1}: ${problem}`);
    for (const { path, message } of error?.issues ?? []) report([...path.slice(0, 1), message].join(': '));
    if (!data) return [];
    const { page, pages, answer, answers, ...rest } = data;
    if (page.length + pages.length === 0) report('pages: name at least one page that answers it');
    return { ...rest, pages: [...page, ...pages], answers: [...answer, ...answers] };
  });
  if (problems.length > 0) throw new OwnerError(`${file} has mistakes:\n\n${problems.join('\n')}\n\n${EXAMPLE}`);
  return questions;
}
