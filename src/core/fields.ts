/** A JSON object, front matter or a CMS record. Nothing about its shape is taken on trust. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function toFields(value: unknown): Fields {
  return isFields(value) ? value : {};
}

/** People write a list of one without its dash. */
export function toList(value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** Undefined for text that is not a JSON object. */
export function parseFields(json: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** `publishDate`, `publish_date` and `Publish-Date` are one key. */
export function foldKey(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, '');
}
