import { expect, test } from "vitest";
import { t } from "./i18n";
import { loadLanguage, ownName, withRegion } from "./language";

test.each([
  ["es", ["es-MX", "en"], "es-MX"],
  ["de", ["en-GB", "de", "de-CH"], "de-CH"],
  ["fr", ["en-GB", "fry-NL"], "fr"],
  ["en", ["en-US@posix"], "en"],
])("%s in a browser that prefers %j is written as in %s", (language, preferred, regional) => {
  expect(withRegion(language, preferred)).toBe(regional);
});

test("each language goes by its own name", () => {
  expect(["de", "es", "fr"].map(ownName)).toEqual(["Deutsch", "Español", "Français"]);
});

test("the pseudo-locale accents the words, and keeps the names of values", async () => {
  const { messages } = await loadLanguage("en-XA");
  expect(messages["{name} waits."]).toEqual([["name"], " ŵàĩţś."]);
});

test("a plural takes the form that its number needs", () => {
  const clues = (count: number) => t("{count, plural, one {# clue} other {# clues}}", { count });
  expect([1, 2, 5000].map(clues)).toEqual(["1 clue", "2 clues", "5,000 clues"]);
});

test.each(["\\x41", "\\u202e", "\\x5cx41", "\\", "{name}", "#", "$&"])(
  "%s is shown as it was typed",
  (name) => {
    expect(t("{name} waits.", { name })).toBe(`${name} waits.`);
  },
);

test("leaving out a value is a type error", () => {
  // @ts-expect-error: `name` is missing.
  expect(t("{name} waits.", { nmae: "Fig" })).toBe(" waits.");
});
