/** Chooses the page's language, and downloads its catalogue. */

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

/** The first preferred language that is available. `fr` serves a browser that asks for `fr-CA`. */
export function chooseLanguage(preferred: readonly string[], available: string[]): string {
  const candidates = preferred.flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
  return candidates.find((tag) => available.includes(tag)) ?? "en";
}

/** Falls back to English if the catalogue cannot be downloaded. */
export async function loadLanguage(preferred: readonly string[]) {
  const locale = chooseLanguage(preferred, Object.keys(CATALOGUES));
  const messages = await CATALOGUES[locale]?.().catch(console.error);
  return messages ? { locale, messages } : { locale: "en", messages: {} };
}
