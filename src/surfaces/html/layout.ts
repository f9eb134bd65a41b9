import { escapeMarkup } from '../../core/escape.js';
import { STYLES } from './styles.js';

interface Layout {
  /** Plain text. */
  title: string;
  language: string;
  /** HTML. */
  head?: string;
  /** HTML: all that goes into `<body>`, its `<main>` included. */
  body: string;
}

const RIGHT_TO_LEFT = /^(?:ar|he|fa|ur|ps|yi|dv)(?:-|$)/;

/** The shell of every HTML page that sitewell makes itself. */
export function layout({ title, language, head = '', body }: Layout): string {
  return `<!doctype html>
<html lang="${escapeMarkup(language)}"${RIGHT_TO_LEFT.test(language) ? ' dir="rtl"' : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
${head}
</head>
<body>
${body}
</body>
</html>
`;
}

/** `attributes` is HTML; the rest is plain text. */
export function anchor(href: string, text: string, attributes = ''): string {
  return `<a href="${escapeMarkup(href)}"${attributes && ` ${attributes}`}>${escapeMarkup(text)}</a>`;
}
