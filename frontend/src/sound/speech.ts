/** Reading aloud, for a player who cannot read yet. */

import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { readAloud, sounds } from "../app/preferences";
import { regionalLocale } from "../locales/i18n";
import { voiceFor } from "./voice";

export const CAN_SPEAK = "speechSynthesis" in globalThis;

export const reading = computed(() => CAN_SPEAK && Boolean(readAloud.value) && sounds.value);

let news: SpeechSynthesisUtterance | null = null;
let woken = false;

export function setReading(on: boolean) {
  readAloud.value = on;
  if (on) sounds.value = true;
  wakeSpeech();
}

/** Call this during a tap: iOS stays silent until one utterance has come from one. */
export function wakeSpeech() {
  if (woken || !reading.peek()) return;
  woken = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

function interrupt() {
  if (!reading.peek()) news = null;
  if (!news) speechSynthesis.cancel();
}

/** Interrupts anything but news, so that the voice does not lag behind the game. */
export function say(text: string): SpeechSynthesisUtterance {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = regionalLocale();
  utterance.voice = voiceFor(utterance.lang, speechSynthesis.getVoices());
  interrupt();
  speechSynthesis.speak(utterance);
  return utterance;
}

/** Says something that must be heard to its end, if reading aloud is on. */
export function announce(text: string) {
  if (!reading.peek()) return;
  const utterance = say(text);
  news = utterance;
  utterance.onend = utterance.onerror = () => {
    if (news === utterance) news = null;
  };
}

/** Says each new line while reading aloud is on. A line must hold no secret. */
export function useSpoken(line: string | null) {
  const on = reading.value;
  useEffect(() => {
    if (!on) return;
    if (line) say(line);
    return interrupt;
  }, [on, line]);
}
