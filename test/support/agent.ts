import { fileURLToPath } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { connectClient, type ERAS } from './mcp.js';
import { sha256 } from './sha256.js';

export const exampleFolder = (name: string) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

// biome-ignore lint/suspicious/noExplicitAny: replies are checked against their schemas at run time
type Json = any;

const ajv = new Ajv2020({ validateFormats: false });

/** The official client, checking each result against its tool's `outputSchema` and its text against its structure. */
export async function connectAgent(endpoint: string, era: (typeof ERAS)[number] = 'modern') {
  const client = await connectClient(endpoint, era);
  const { tools } = await client.listTools();
  const validators = new Map(tools.map(({ name, outputSchema }) => [name, ajv.compile(outputSchema as object)]));

  async function call(name: string, args: Json = {}): Promise<Json> {
    const { isError, content, structuredContent }: Json = await client.callTool({ name, arguments: args });
    expect(isError, content[0].text).toBeFalsy();
    const validate = validators.get(name)!;
    expect(validate(structuredContent), JSON.stringify(validate.errors)).toBe(true);
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return structuredContent;
  }

  return {
    client,
    toolNames: tools.map(({ name }) => name),
    call,
    async refusal(name: string, args: Json = {}): Promise<Json> {
      const { isError, content }: Json = await client.callTool({ name, arguments: args });
      expect(isError, content[0].text).toBe(true);
      const refusal = JSON.parse(content[0].text);
      expect(refusal).toMatchObject({ error: expect.any(String), recovery: expect.any(String) });
      return refusal;
    },
    /** Follows `nextCursor` to the end, and checks that the fragments make the hash. */
    async readWhole(name: string, args: Json) {
      const fragments: Json[] = [await call(name, args)];
      while (fragments.at(-1).nextCursor) {
        fragments.push(await call(name, { ...args, cursor: fragments.at(-1).nextCursor }));
      }
      const markdown = fragments.map((fragment) => fragment.markdown).join('');
      expect(sha256(markdown)).toBe(fragments[0].contentHash);
      return { markdown, fragments };
    },
  };
}

export function expectCitation(document: string, passage: Json) {
  expect(passage.text).not.toBe('');
  expect([...document].slice(passage.range.start, passage.range.end).join('')).toBe(passage.text);
  expect(sha256(document)).toBe(passage.contentHash);
}
