/** Reading aloud, for a detective who cannot read yet. */

import { useEffect } from "preact/hooks";
import { activeLocale, t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { useStoredSwitch } from "./useStoredSwitch";

export const CAN_SPEAK = "speechSynthesis" in globalThis;

/** Interrupts whatever was being said, so the voice never lags behind the game. */
export function say(text: string) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = activeLocale();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function Speaker({ muted }: { muted?: boolean }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M3 9.5v5h3.5L11 19V5L6.5 9.5z" />
      <path d={muted ? "M16 9.5l5 5M21 9.5l-5 5" : "M15 9q2.4 3 0 6M18.5 6q4.5 6 0 12"} />
    </svg>
  );
}

/** A switch that speaks each new `line` while it is on. A line must hold no secret. */
export function ReadAloud({ line }: { line: string }) {
  const [on, setOn] = useStoredSwitch("cake.read-aloud");
  useEffect(() => {
    if (!on || !CAN_SPEAK) return;
    say(line);
    return () => speechSynthesis.cancel();
  }, [on, line]);
  if (!CAN_SPEAK) return null;
  return (
    <Button kind="quiet" aria-pressed={on} onClick={() => setOn(!on)}>
      <Speaker muted={!on} />
      {t("Read aloud")}
    </Button>
  );
}
