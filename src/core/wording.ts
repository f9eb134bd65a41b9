const MAX_LISTED = 5;

/** "1 page" and "1,200 pages". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first few items, and how many more there are. */
export function listed(items: readonly string[]): string {
  const more = items.length - MAX_LISTED;
  return items.slice(0, MAX_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** A short name that is safe in a command, a file name and a TOML key. Empty for a title in another script. */
export function toClientName(text: string): string {
  const words = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return words
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 32)
    .replace(/^-|-$/g, '');
}
