declare module 'markdown-it-footnote' {
  export default function footnote(parser: unknown): void;
}
