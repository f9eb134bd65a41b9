import { detach, type Element } from './tree.js';

/** What a class name suggests, as bits. A name alone rarely decides: content is often named like chrome. */
export const CONTROL = 1;
export const NAVIGATION = 1 << 1;
export const FRAME = 1 << 2;
export const CONTENTS = 1 << 3;
export const OVERLAY = 1 << 4;
export const COMMENTS = 1 << 5;
export const UNSEEN = 1 << 6;
export const SPOKEN = 1 << 7;
export const PANEL = 1 << 8;
export const TABS = 1 << 9;
export const SWITCH = 1 << 10;
export const NOTE = 1 << 11;
export const TITLE = 1 << 12;
export const ICON = 1 << 13;
export const GUTTER = 1 << 14;
export const SIGNATURE = 1 << 15;
export const MATH = 1 << 16;
export const NOTE_REFERENCE = 1 << 17;
export const LINE = 1 << 18;
export const QUESTION = 1 << 19;
const READ = 1 << 20;

/** Matches whole class names. */
function named(pattern: string): RegExp {
  return new RegExp(` (?:${pattern.replace(/\s+/g, '')}) `);
}

/** Matches whole words of a class name, such as `toc` in `theme-doc-toc-mobile`. */
function worded(pattern: string): RegExp {
  return new RegExp(`[ -](?:${pattern.replace(/\s+/g, '')})[ -]`);
}

const RULES: [number, RegExp][] = [
  [
    CONTROL,
    worded(`headerlink|hash-link|header-anchor|anchor-link|anchorjs-link|skip-link|skip-to|skip-nav|back-to-top|
      copy-(?:button|btn|code|icon)|copybtn|clipboard|edit-(?:this-)?page|edit-link|edit-on|editsection|page-meta|
      md-content-button|md-feedback|feedback-(?:widget|form|buttons)|sharedaddy|(?:social-)?share-(?:buttons|links|bar)|
      social-shar(?:e|ing)|hideme|test-arrow|version-badge`),
  ],
  [
    NAVIGATION,
    worded(`nav|navbar|navigation|nav(?:header|footer|links?|path)|(?:top|sub|side|main)nav|breadcrumbs?|pagination|
      pager|paginator|prev-next|menubar|(?:main|top|site|mobile|primary|dropdown)-?menu|related-posts|relatedposts|
      (?:language|lang|version)-(?:switcher|selector|picker)|sidebar|logo`),
  ],
  [
    FRAME,
    named(`(?:(?:site|page|global|main|top|app|primary|secondary|left|right|mobile)-?)?
      (?:header|footer|sidebar|menu|nav|navbar|navigation)(?:-(?:wrap|wrapper|container|area|bar|inner))?|
      nav(?:header|footer|path)|masthead|colophon|top-?bar|sphinxsidebar|widget-area|copyright|announcement-bar|
      breadcrumbs?|search-?(?:box|form|bar)`),
  ],
  [CONTENTS, worded('toc|table-of-contents|tableofcontents|on-this-page|contents|outline')],
  [OVERLAY, worded('cookies?|consent|gdpr|onetrust|cookiebot|modal|popup|newsletter')],
  [COMMENTS, named('comments-area|comment-list|commentlist|comment-respond|wp-block-(?:post-)?comments|disqus-thread')],
  [UNSEEN, named('hidden|d-none|is-hidden|display-none')],
  [SPOKEN, worded('sr-only|visually-?hidden|screen-reader-(?:text|only)')],
  [
    PANEL,
    worded(`tabs?-?(?:pane|panel|content|item|body)|tabbed-block|collapse|answer|mathml(?:-inline|-display)?|
      (?:accordion|faq|collapsible)-(?:body|content|panel)`),
  ],
  [TABS, named('tabs|tabbed-labels|nav-tabs|tab-?(?:list|labels|buttons|nav)|tabs-nav')],
  [SWITCH, named('switch|switch-?inline|variants')],
  [
    NOTE,
    named(`admonition|admonitionblock|theme-admonition|callout|alert|notice|custom-block|markdown-alert|starlight-aside|
      note|tip|warning|caution|important|danger`),
  ],
  [TITLE, worded('title|heading')],
  [ICON, /icon[ -]/],
  [GUTTER, worded('line-?nos?|linenodiv|line-?numbers?|linenumber|lnt?|gutter|gl|hljs-ln-numbers')],
  [SIGNATURE, named('sig|signature|code-header')],
  [MATH, named('math|arithmatex|katex|katex-display')],
  [NOTE_REFERENCE, worded('footnote|footnote-?ref|noteref|fn|fnref')],
  [LINE, named('line|code-line|token-line')],
  [QUESTION, worded('accordion|faq|question|collapsible')],
];

/** State and taxonomy (`has-sidebar`, `tag-navigation`) and utility classes with variants say nothing of the element. */
const BESIDE_THE_POINT = / (?:(?:has|with|without|no|not|tag|category|language|lang(?!-s|-p))-|[^ :[(]*[:[(])[^ ]*/g;
const SHOWN_WHEN_WIDE = /(?:(?:sm|md|lg|xl|dark):(?:sl-)?|d-(?:sm|md|lg|xl)-)(?:block|flex|grid|inline|table|contents)/;
const MAX_NAME_LENGTH = 500;
const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, number>();

/** The hints of an element's class, which it then keeps. */
export function hintsOf(element: Element): number {
  if (element.hints === 0 && element.className !== '') element.hints = hintsIn(element.className) | READ;
  return element.hints;
}

export function hintsIn(className: string): number {
  if (className === '') return 0;
  let hints = remembered.get(className);
  if (hints !== undefined) return hints;
  const names = ` ${className.slice(0, MAX_NAME_LENGTH)} `
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .replace(/[_-]+/g, '-')
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .replace(BESIDE_THE_POINT, '');
  hints = RULES.reduce((sum, [hint, pattern]) => (pattern.test(names) ? sum | hint : sum), 0);
  if (hints & UNSEEN && SHOWN_WHEN_WIDE.test(className)) hints &= ~UNSEEN;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  if (className.length <= MAX_NAME_LENGTH) remembered.set(detach(className), hints);
  return hints;
}
