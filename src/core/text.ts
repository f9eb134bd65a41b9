const SURROGATE = /[\ud800-\udfff]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function toUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? toUtf8(content) : content;
}

export function fromUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function countCodePoints(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

/** The string index that lies `count` code points after the index `from`. */
export function advance(text: string, from: number, count: number): number {
  const plain = Math.min(text.length, from + count);
  if (!SURROGATE.test(text.slice(from, plain))) return plain;
  let index = from;
  for (let left = count; left > 0 && index < text.length; left--) {
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  return index;
}

export function sliceCodePoints(text: string, start: number, end: number): string {
  const from = advance(text, 0, start);
  return text.slice(from, advance(text, from, end - start));
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** At most `max` code points, cut between words where it can be. */
export function shorten(text: string, max: number): string {
  if (advance(text, 0, max) >= text.length) return text;
  const cut = text.slice(0, advance(text, 0, max - 1));
  const space = cut.lastIndexOf(' ');
  return `${space > max / 2 ? cut.slice(0, space) : cut}…`;
}

/** The estimate that headers and docs state: characters ÷ 4. */
export function estimateTokens(characters: number): number {
  return Math.ceil(characters / 4);
}
