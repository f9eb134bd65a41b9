import { Transform } from 'node:stream';
import { Parser } from 'htmlparser2';

const HEAD_ELEMENTS = new Set(['base', 'link', 'meta', 'noscript', 'script', 'style', 'template', 'title']);
const WRAPPERS = new Set(['noscript', 'template']);

/** A page whose head runs on past this is sent unchanged. */
const MAX_HEAD_BYTES = 2 * 1024 * 1024;

/**
 * Streams a page with `markup` at the end of its head, holding back only an unfinished tag.
 * Bytes are read as Latin-1 and never decoded, so the page keeps its encoding. A fragment passes unchanged.
 */
export function insertInHead(markup: string): Transform {
  const ascii = markup.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
  let held: Buffer = Buffer.alloc(0);
  let sent = 0;
  let parsed = 0;
  let wrappers = 0;
  let isDocument = false;
  let headEnd: number | undefined;
  let isDone = false;

  const advance = (): void => {
    parsed = parser.endIndex + 1;
  };
  const parser: Parser = new Parser(
    {
      onprocessinginstruction(name) {
        isDocument ||= name === '!doctype';
        advance();
      },
      onopentag(name) {
        if (headEnd !== undefined) return;
        if (name === 'html' || name === 'head') isDocument = true;
        else if (WRAPPERS.has(name)) wrappers++;
        else if (wrappers === 0 && !HEAD_ELEMENTS.has(name)) headEnd = parser.startIndex;
        advance();
      },
      onclosetag(name, isImplied) {
        if (WRAPPERS.has(name)) wrappers--;
        if (isImplied) return;
        if (name === 'head') headEnd ??= parser.startIndex;
        advance();
      },
      oncomment: advance,
      ontext: advance,
    },
    { decodeEntities: false },
  );

  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      if (isDone) return done(null, chunk);
      held = Buffer.concat([held, chunk]);
      parser.write(chunk.toString('latin1'));
      isDone = headEnd !== undefined || sent + held.length > MAX_HEAD_BYTES;
      const cut = (headEnd ?? parsed) - sent;
      const before = held.subarray(0, cut);
      held = held.subarray(cut);
      sent += cut;
      if (!isDone) return done(null, before);
      done(null, Buffer.concat([before, Buffer.from(isDocument && headEnd !== undefined ? ascii : ''), held]));
    },
    flush: (done) => done(null, isDone ? undefined : held),
  });
}
