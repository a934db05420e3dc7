import { expect, test } from "vitest";
import { voiceFor } from "./voice";

const VOICES = ["en-US", "en-GB", "es-ES", "es_MX", "de-DE"].map((lang) => ({
  lang,
  default: lang === "en-GB",
}));

test.each([
  ["es-MX", "es_MX"],
  ["es-AR", "es-ES"],
  ["de", "de-DE"],
  ["en-US", "en-GB"],
  ["fr", undefined],
])("%s is read by the voice %s", (locale, voice) => {
  expect(voiceFor(locale, VOICES)?.lang).toBe(voice);
});
