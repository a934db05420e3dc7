import { activeLocale } from "../../locales/i18n";
import { PSEUDO_LOCALE } from "../../locales/language";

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

/** The language that the host reads the site in. */
export const ownLanguage = () => primary(activeLocale());

/** The host's own language, then their browser's, then those that have rules of their own. */
export const usualLanguages = () => [
  ...new Set([ownLanguage(), ...navigator.languages.map(primary), "en", "es", "fr", "de"]),
];
