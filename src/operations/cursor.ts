import { SitewellError } from '../core/errors.js';

/** `scope` is what the position counts in: a document's hash or a revision. A short tag of it is enough to see a change. */
function tagOf(scope: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < scope.length; index++) {
    low = Math.imul(low ^ scope.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ low, 0x85ebca6b) ^ (high >>> 13);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

export function makeCursor(scope: string, position: number): string {
  return `${position}.${tagOf(`${position} ${scope}`)}`;
}

/** The position that a cursor stands for; 0 without one. Throws `invalid_cursor` for one from another scope. */
export function readCursor(scope: string, cursor: string | undefined): number {
  if (!cursor) return 0;
  const position = Number.parseInt(cursor, 10);
  if (position >= 0 && cursor === makeCursor(scope, position)) return position;
  throw new SitewellError('invalid_cursor', {
    message: 'This cursor belongs to something else, or the content changed after it was issued.',
    recovery: 'Start again without a cursor.',
  });
}

/** One page of a list. `nextCursor` is null on the last. */
export function paginate<Item>(
  items: readonly Item[],
  { scope, cursor, size }: { scope: string; cursor: string | undefined; size: number },
): { items: Item[]; nextCursor: string | null } {
  const start = readCursor(scope, cursor);
  const end = start + size;
  return { items: items.slice(start, end), nextCursor: end < items.length ? makeCursor(scope, end) : null };
}
