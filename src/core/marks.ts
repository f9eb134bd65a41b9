/**
 * A link's target is known only when every page has its path, and a heading's id must leave the text.
 * Converters mark both with control characters, and the build resolves the marks.
 */
export const LINK_MARK = '\u0001';
export const HEADING_MARK = '\u0002';

/** Each marked link, with its href. */
export const MARKED_LINKS = new RegExp(`${LINK_MARK}([^${LINK_MARK}]*)${LINK_MARK}`, 'g');

/** An href with this prefix names a file from the root of the source folder, as `{% link %}` does. */
export const SOURCE_SCHEME = 'source:';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the subject
const CONTROLS = /[\u0000-\u0002]/g;

/** Converters pass all text through this, decoded entities too, so that content cannot forge a mark. */
export function withoutMarks(text: string): string {
  return text.replace(CONTROLS, '');
}

/** Stands where the destination goes: `[text](${markLink(href)})`. The href is as written, with no Markdown escapes. */
export function markLink(href: string): string {
  return LINK_MARK + withoutMarks(href).replace(/[\t\n\r]/g, '') + LINK_MARK;
}

/**
 * Ends the line of every ATX heading: `## Set \`up\`${markHeading('Set up', id)}`.
 * Without an id, the anchor is made from the plain text as GitHub does.
 */
export function markHeading(plainText: string, id = ''): string {
  return HEADING_MARK + withoutMarks(`${id.replace(/\s/g, '-')} ${plainText.replace(/\s+/g, ' ')}`) + HEADING_MARK;
}
