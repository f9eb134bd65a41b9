/** The stated limits. A page past one is a gap with its reason, and the rest is served. */
export const MAX_PAGE_BYTES = 16 * 1024 * 1024;
export const MAX_NESTING = 256;
export const MAX_PAGES = 200_000;

/** These complete "It is …". */
export const TOO_LARGE = `larger than ${MAX_PAGE_BYTES / 2 ** 20} MiB`;
export const TOO_DEEP = `nested more than ${MAX_NESTING} levels deep`;
