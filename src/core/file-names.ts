export const MARKDOWN_FILE = /\.(?:mdx?|markdown)$/i;
export const HTML_FILE = /\.x?html?$/i;
