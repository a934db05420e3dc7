import { activeLocale } from "./i18n";
import { PSEUDO_LOCALE } from "./language";

// The pseudo-locale borrows Greek's names, as it does its dates.
const locale = activeLocale() === PSEUDO_LOCALE ? "el" : activeLocale();
const names = new Intl.DisplayNames(locale, { type: "language" });

/** The name of a language, or its tag if the browser has none for it. */
export function languageName(tag: string): string {
  try {
    return (names.of(tag) ?? tag).replace(/^./u, (first) => first.toLocaleUpperCase(locale));
  } catch {
    return tag;
  }
}

const primary = (tag: string) => tag.replace(/-.*/, "");

/** The language that the site is being read in. */
export const ownLanguage = () => primary(activeLocale());

/** Whether a table is played in a language, and it is not the reader's. */
export const isForeign = (tag: string | null): tag is string =>
  tag !== null && primary(tag) !== ownLanguage();

/** The reader's own language, then their browser's, then those that have rules of their own. */
export const usualLanguages = () => [
  ...new Set([ownLanguage(), ...navigator.languages.map(primary), "en", "es", "fr", "de"]),
];
