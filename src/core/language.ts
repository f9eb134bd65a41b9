/** A BCP 47 tag in its usual case (`pt_br` gives `pt-BR`), or undefined when the text is not one. */
export function toLanguageTag(text: string): string | undefined {
  const parts = /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:[-_][a-z\d]{1,8})*$/.exec(
    text.trim().toLowerCase(),
  );
  if (!parts) return undefined;
  const [, language, script, region] = parts;
  return [language, script?.replace(/^./, (first) => first.toUpperCase()), region?.toUpperCase()]
    .filter(Boolean)
    .join('-');
}

export function primaryLanguage(tag: string): string {
  const dash = tag.indexOf('-');
  return dash < 0 ? tag : tag.slice(0, dash);
}

/**
 * The languages among `available` that answer a request for `asked`.
 * `pt` takes `pt` and `pt-BR`; `pt-BR` takes plain `pt` only on a site without `pt-BR`, and never `pt-PT`.
 */
export function matchLanguages(asked: string, available: readonly string[]): string[] {
  const tag = toLanguageTag(asked);
  if (!tag) return [];
  const narrower = available.filter((language) => language === tag || language.startsWith(`${tag}-`));
  return narrower.length > 0 ? narrower : available.filter((language) => tag.startsWith(`${language}-`));
}
