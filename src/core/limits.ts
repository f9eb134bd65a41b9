/** The stated limits. A page past one is a gap with its reason, and the rest is served. */
export const MAX_PAGE_BYTES = 16 * 1024 * 1024;
export const MAX_NESTING = 256;
export const MAX_PAGES = 200_000;
