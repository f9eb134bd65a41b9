import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { fromUtf8 } from '../../core/text.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: conversion uses them as marks, so content must not
const RESERVED = /[\u0000-\u0005\ufeff]/g;

/** Without a byte order mark, a Markdown file is UTF-8 or what Windows saved. */
export function encodingOf(bytes: Uint8Array): string {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  if (bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0) return 'utf-16be';
  // One stray byte does not make the rest of a UTF-8 file something else.
  return isUtf8(bytes) || /[^\0-\x7f\ufffd]/.test(fromUtf8(bytes)) ? 'utf-8' : 'windows-1252';
}

export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return cleanText(legacyHookDecode(bytes, encoding));
}

export function cleanText(text: string): string {
  return text
    .replace(RESERVED, '')
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)));
}
