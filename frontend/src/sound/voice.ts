type Voice = Pick<SpeechSynthesisVoice, "lang" | "default">;

/**
 * A voice for the locale, or null to leave the choice to the browser. Some browsers would otherwise
 * read any language in the device's own voice.
 */
export function voiceFor<V extends Voice>(locale: string, voices: V[]): V | null {
  // Android writes `de_DE`.
  const tag = (voice: V) => voice.lang.replaceAll("_", "-");
  const speakers = voices.filter((voice) => tag(voice).split("-")[0] === locale.split("-")[0]);
  return (
    speakers.find((voice) => voice.default) ??
    speakers.find((voice) => tag(voice) === locale) ??
    speakers[0] ??
    null
  );
}
