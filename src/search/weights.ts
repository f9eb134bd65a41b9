/**
 * One set for every site and language. Each was varied alone on the public relevance sets and on the tuning
 * questions of bench/questions, and docs/search.md says how to measure a change.
 */
export const WEIGHTS = {
  // Cutting
  /** A passage ends at the first block after this many words. */
  passageLength: 25,

  // Pages, by BM25F. A field's weight is what it adds to the word's count.
  pageK1: 1.6,
  pageB: 0.8,
  title: 3,
  titleB: 0.75,
  /** The share of a word's score that only a title can earn, and in full only a title of that one word. */
  titleBonus: 0.2,
  keywords: 3,
  /** The titles of the sections above, and the page's own name in its path. */
  context: 1,
  summary: 0.7,
  subheading: 0.7,
  /** What a word in a link counts, in quarters: lists of links are about other pages. */
  linkedQuarters: 2,
  /** What a page loses when no other links to it, and how many links win half of that back. */
  unlinked: 0.2,
  fewLinks: 6,
  /** The share of a word's rarity that is counted in passages rather than pages. */
  passageIdf: 0.7,

  // Passages, by BM25
  /** How many pages have their passages read. */
  depth: 20,
  /** Only passages with this share of the query's weight in the page's fullest one are scored. */
  worthScoring: 0.75,
  /** The best passage's share of its page's final score. */
  passageShare: 0.33,
  passageK1: 0.6,
  passageB: 0.4,
  heading: 0.8,
  parentHeading: 0.8,
  passageTitle: 0.8,
  linked: 0.3,
  /** A form other than the one typed. */
  otherForm: 0.85,
  phrase: 0.25,
  near: 0.12,
  exactHeading: 0.45,
  /** What a passage loses far down its page, and after how many passages half of that. */
  late: 0.15,
  lateHalf: 8,
  /** The share of the best passage's words, by weight, that a following section needs to be shown with it. */
  sequel: 0.5,

  // Words of the query, where a plain word weighs 1
  whole: 0.7,
  part: 0.6,
  ideograph: 0.5,
  light: 0.45,
  stopWord: 0.3,

  // What may stand for a word
  synonym: 0.9,
  typo: 0.8,
  joined: 0.8,
  kindred: 0.6,
  compoundPart: 0.6,
  /** Times the related term's similarity. */
  related: 0.85,
  relatedCount: 10,
  minSimilarity: 0.4,
  /** For a related term that starts differently. */
  inner: 0.9,

  // Pages that come later
  otherLanguage: 0.7,
  /** Another region's variant of the default language, such as `en-GB` on an `en-US` site. */
  minorRegion: 0.95,
  /** Another variant than the best page's. */
  otherRegion: 0.8,
  /** Blog posts and release notes, which mention what the manual explains. */
  news: 0.9,
  oldVersion: 0.6,
  /** The current version, when the query has a number that may name another. */
  unnamedVersion: 0.85,
};
