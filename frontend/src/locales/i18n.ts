/**
 * `t` translates a message, which is English in ICU MessageFormat, into the page's language.
 *
 * main.tsx activates the language before it imports the app, and it stays until the page is
 * reloaded. So `t` may be called anywhere, even in a module's constants.
 */

import { setupI18n } from "@lingui/core";
import { compileMessage } from "@lingui/message-utils/compileMessage";
import { loadLanguage, withRegion } from "./language";

const i18n = setupI18n({ locale: "en", messages: { en: {} } });

/** `preferred` is the browser's list of languages, which gives the region. */
export async function activateLanguage(language: string, preferred: readonly string[]) {
  const { locale, messages } = await loadLanguage(language);
  i18n.loadAndActivate({ locale, locales: [withRegion(locale, preferred)], messages });
}

export const activeLocale = () => i18n.locale;

/** The page's language as the reader's region has it, such as `es-MX`, for formats and voices. */
export const regionalLocale = () => i18n.locales?.[0] ?? i18n.locale;

interface Described<Message> {
  message: Message;
  /** Tells translators what the message means, or where it is shown. */
  comment?: string;
  /** Separates two messages that are the same in English but may differ in other languages. */
  context?: string;
}

/** `name` in `{name}` or `{name, plural, …}`. A branch's own text, such as `{# clues}`, is not. */
type NameIn<Braced> = Braced extends `${infer Name},${string}`
  ? NameIn<Name>
  : Braced extends `${string}${" " | "{" | "#"}${string}` | Capitalize<Braced & string>
    ? never
    : Braced;

type NamesIn<Message> = Message extends `${string}{${infer Rest}`
  ? (Rest extends `${infer Braced}}${string}` ? NameIn<Braced> : never) | NamesIn<Rest>
  : never;

type Values = Record<string, string | number>;

/** Makes it a type error to leave out a value that the message names. */
type ValuesFor<Message> = [NamesIn<Message>] extends [never]
  ? []
  : [values: Record<NamesIn<Message> & string, string | number> & Values];

/** The message must be a string literal, so that `npm run extract` can find it. */
export function t<Message extends string>(
  source: Message | Described<Message>,
  ...values: ValuesFor<Message>
): string;
export function t(source: string | Described<string>, values: Values = {}): string {
  const { message, context } = typeof source === "string" ? { message: source } : source;
  const id = context ? `${context}\u0004${message}` : message;
  if (!i18n.messages[id]) i18n.load(i18n.locale, { [id]: compileMessage(message) });
  return i18n.t(id, escapeBackslashes(values));
}

/**
 * Lingui decodes escapes such as `\x41` after it has filled in the values. That would change what
 * a player typed, and let them spell a word that the server's filter had not seen.
 */
function escapeBackslashes(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? value.replaceAll("\\", "\\x5c") : value,
    ]),
  );
}
