import { primaryLanguage } from '../../core/language.js';

/** The languages of the pages that sitewell words itself. */
export const INTERFACE_LANGUAGES = ['en', 'pt', 'de', 'sk'] as const;
export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number];

export function interfaceLanguage(tag: string | null | undefined): InterfaceLanguage | undefined {
  const primary = primaryLanguage(tag?.toLowerCase().replace('_', '-') ?? '');
  return INTERFACE_LANGUAGES.find((language) => language === primary);
}
