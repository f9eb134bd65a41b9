const ATTRIBUTE = String.raw`(?:[.#][\w:-]+|[\w-]+=(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'|[^\s"'{}]{1,200}))`;
/** kramdown's `{: .note}`, and the `{.wide #id key=value}` of Hugo, MkDocs and VitePress. */
export const ATTRIBUTE_LIST = String.raw`\{(?::[^{}\n]{0,500}| ?${ATTRIBUTE}(?:[ ,]+${ATTRIBUTE}){0,20} ?)\}`;
export const HEADING_ATTRIBUTES = new RegExp(String.raw`\\?${ATTRIBUTE_LIST.replace(/\\\}$/, String.raw`\\?\}`)}$`);
