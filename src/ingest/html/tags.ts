/** What the parser and the converter know of an element from its name alone, as bits. */
export const VOID = 1;
export const BLOCK = 2;
/** End tags and implied ends do not reach past it. */
export const SCOPE = 4;
export const HEADING = 8;
export const TABLE_PART = 16;
/** Holds no content: code, metadata or a control. */
export const SILENT = 32;
/** Entities mean nothing inside it. */
export const RAW = 64;
/** Listed in `Document.landmarks`. */
export const LANDMARK = 128;

const GROUPS: [number, string][] = [
  [VOID, 'area base basefont br col embed frame hr img input keygen link meta param source track wbr'],
  [
    BLOCK,
    `address article aside blockquote caption center dd details dialog dir div dl dt fieldset figcaption figure
     footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav ol p plaintext pre search section
     summary table tbody td tfoot th thead tr ul xmp`,
  ],
  [SCOPE, 'caption foreignobject marquee object table td template th'],
  [HEADING, 'h1 h2 h3 h4 h5 h6'],
  [TABLE_PART, 'caption colgroup table tbody td tfoot th thead tr'],
  [
    SILENT,
    `base colgroup datalist link map meta noembed noframes noscript option rp script select style template textarea
     title`,
  ],
  [RAW, 'iframe noembed noframes plaintext script style xmp'],
  [LANDMARK, 'article base h1 link main meta script time title'],
];

const TRAITS = new Map<string, number>();
for (const [trait, names] of GROUPS) {
  for (const name of names.split(/\s+/)) TRAITS.set(name, (TRAITS.get(name) ?? 0) | trait);
}

export function traitsOf(name: string): number {
  return TRAITS.get(name) ?? 0;
}
