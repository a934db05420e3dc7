/** The site's languages, and how to download the catalogue of one. */

import type { Messages } from "@lingui/core";

/** English with every letter accented. Text that bypasses the catalogue stands out in it. */
export const PSEUDO_LOCALE = "en-XA";

type LoadCatalogue = () => Promise<Messages>;

const files = import.meta.glob<Messages>(["./*.po", "!./en.po"], { import: "default" });

const CATALOGUES: Record<string, LoadCatalogue> = {
  ...Object.fromEntries(
    Object.entries(files).map(([path, load]) => [path.slice("./".length, -".po".length), load]),
  ),
  // English is written in the code, so there is nothing to download.
  en: async () => ({}),
  [PSEUDO_LOCALE]: async () => (await import("./en.po?pseudo")).default,
};

/** Each language that a person can choose. */
export const LANGUAGES = Object.keys(CATALOGUES).filter((tag) => tag !== PSEUDO_LOCALE);

/** A language's name for itself, as it would start a sentence. */
export function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

/** The browser's first variant of the language, or the language itself if it has none. */
export function withRegion(language: string, preferred: readonly string[]): string {
  const variant = preferred.find((tag) => tag.startsWith(`${language}-`));
  try {
    return Intl.getCanonicalLocales(variant)[0] ?? language;
  } catch {
    // A browser may pass on a system's own name for a locale, such as `en-US@posix`.
    return language;
  }
}

/** Falls back to English if the catalogue cannot be downloaded. */
export async function loadLanguage(locale: string) {
  const messages = await CATALOGUES[locale]?.().catch(console.error);
  return messages ? { locale, messages } : { locale: "en", messages: {} };
}
