/** Lists, numbers and dates in the page's language. */

import { activeLocale, regionalLocale } from "./i18n";
import { PSEUDO_LOCALE } from "./language";

const locale = activeLocale();
// The pseudo-locale borrows Greek's formats, so that an "and" or a month left in English shows.
const formatLocale = locale === PSEUDO_LOCALE ? "el" : regionalLocale();

// The site's English is British, which puts no comma before "and".
const lists = new Intl.ListFormat(locale === "en" ? "en-GB" : formatLocale);
const times = new Intl.DateTimeFormat(formatLocale, { dateStyle: "medium", timeStyle: "short" });
const days = new Intl.DateTimeFormat(formatLocale, {
  day: "numeric",
  month: "short",
  timeZone: "UTC",
});

const MINUTE = [60, "minute"] as const;
const UNITS = [[86_400, "day"], [3600, "hour"], MINUTE] as const;

export function formatList(items: readonly string[]): string {
  return lists.format(items);
}

export function formatTime(isoTime: string): string {
  return times.format(new Date(isoTime));
}

/** For a date without a time, such as "2026-12-29", which is the same in every time zone. */
export function formatDay(isoDate: string): string {
  return days.format(new Date(isoDate));
}

export function formatHour(hour: number): string {
  return new Date(2000, 0, 1, hour).toLocaleTimeString(formatLocale, { timeStyle: "short" });
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(formatLocale, options);
}

/** Such as "40 minutes", "5 hours" or "3 days", in the largest unit that says enough. */
export function formatDuration(seconds: number, unitDisplay: "long" | "short" = "long"): string {
  const [size, unit] =
    UNITS.find(([size]) => seconds % size === 0 || seconds >= 2 * size) ?? MINUTE;
  return formatNumber(Math.round(seconds / size), { style: "unit", unit, unitDisplay });
}

/** For a finished sentence, which in some languages begins with a value in lower case. */
export function capitalize(sentence: string): string {
  return sentence.replace(/^./u, (first) => first.toLocaleUpperCase(locale));
}

/** Does for a string what `<bdi>` does: right-to-left text cannot reorder the sentence around it. */
export function isolate(text: string): string {
  return `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;
}
