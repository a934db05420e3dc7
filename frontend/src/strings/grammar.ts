/** What the catalogue's functions build sentences with. */

const LOCALE = "en";
const plurals = new Intl.PluralRules(LOCALE);
const lists = new Intl.ListFormat("en-GB");

/** `count(2, "point", "points")` is "2 points". */
export function count(n: number, one: string, other: string): string {
  return `${n} ${plurals.select(n) === "one" ? one : other}`;
}

export function list(items: readonly string[]): string {
  return lists.format(items);
}

/** `<bdi>` for plain strings: right-to-left text cannot reorder the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;
}
