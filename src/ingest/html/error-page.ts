const ERROR_TITLE =
  /^(?:(?:error|fehler|erro|chyba) )?(?:40[34]|410|50[0234])\b[\s:|–—-]*(?:error|(?:page |file )?not found|forbidden|gone|.*could not be found\.?)?$|^(?:oops!? )?(?:page not found|not found|that page can.t be found|seite nicht gefunden|página não encontrada|página no encontrada|page introuvable|stránka (?:nebola nájdená|sa nenašla|nenájdená))[.!]?(?: \(404\))?$/i;
/** Where hosts look for error pages: at the root, or in a language's folder. */
const ERROR_ADDRESS =
  /^\/(?:[a-z]{2}(?:[-_][a-z]{2,4})?\/)?(?:40[0-4]|410|50[0234x]|_?not[-_]?found)(?:\.x?html?|\/(?:index\.html?)?)?$/i;

/** An error page says little. An article about the error 404, under that very name, says more. */
export function isErrorPage(address: string, title: string, body: string): boolean {
  if (body.length > 5000) return false;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the marks around destinations
  const { length } = body.replace(/\u0001[^\u0001]*\u0001|\u0002[^\u0002]*\u0002/g, '');
  const isTitled = title.length < 80 && ERROR_TITLE.test(title);
  if (ERROR_ADDRESS.test(address)) return isTitled || length < 1000;
  // A reference of status codes has short pages with such titles, each under its number.
  const isReferenceEntry =
    /\/.+\/[^/]*[45]\d\d/.test(address) && !/not found|found\./i.test(title.replace(/^\d+ not found$/i, ''));
  return isTitled && length < 300 && !isReferenceEntry;
}
