const FENCE = /^ {0,8}(`{3,}|~{3,})/;
const ITEM = /^(?:[-*+]|\d{1,9}[.)])(?: +|$)/;

/** The blocks of normalised Markdown. Each item of a list is one, with all that is indented under it. */
export function blocksOf(markdown: string): string[] {
  const blocks: string[][] = [];
  let fence: string | undefined;
  let afterBlank = true;
  let inItem = false;
  for (const line of markdown.split('\n')) {
    const isBlank = line.trim() === '';
    if (!fence && !isBlank && (ITEM.test(line) || (afterBlank && !(inItem && line.startsWith(' '))))) {
      blocks.push([]);
      inItem = ITEM.test(line);
    }
    blocks.at(-1)?.push(line);
    const mark = FENCE.exec(line)?.[1];
    if (!fence) fence = mark;
    else if (mark?.startsWith(fence) && line.trim() === mark) fence = undefined;
    afterBlank = isBlank;
  }
  return blocks.map((lines) => lines.join('\n').trimEnd());
}

export function isItem(block: string): boolean {
  return ITEM.test(block);
}

export function isParagraph(block: string): boolean {
  return !isItem(block) && !/^(?:#{1,6} |[>|<]|```|~~~|\$\$|\[?!\[|\[\^[^\]]{1,64}\]:|(?:---+|\*\*\*+)$)/.test(block);
}

/** A list item without its marker. Any other block stays as it is. */
export function withoutMarker(block: string): string {
  return block.replace(ITEM, '');
}

/** The rows of a table, its header first. */
export function rowsOf(block: string): string[][] {
  const [header, , ...rows] = block.split('\n').map((line) =>
    line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => cell.trim()),
  );
  return header && block.startsWith('|') ? [header, ...rows] : [];
}
