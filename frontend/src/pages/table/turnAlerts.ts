/** Tells a player that it is their move, with the tab's title, a chime and a notification. */

import { useEffect } from "preact/hooks";
import { useTitle } from "../../app/Page";
import { notifications, sounds } from "../../app/preferences";
import { t } from "../../locales/i18n";
import type { LiveTable } from "./liveTable";

const NOTES_HZ = [659, 880];
const NOTE_SECONDS = 0.13;

let speaker: AudioContext | undefined;

/** Phones allow sound only if the audio context was started during a tap. */
function wakeSpeaker() {
  speaker ??= new AudioContext();
  void speaker.resume();
}

function chime(speaker: AudioContext) {
  NOTES_HZ.forEach((frequency, n) => {
    const start = speaker.currentTime + n * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(fade).connect(speaker.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}

/** Browsers offer notifications only over HTTPS, and phones only through a service worker. */
export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await navigator.serviceWorker.register("/worker.js");
  return true;
}

export function useTurnAlerts({ id, game, view }: LiveTable) {
  const mine = view.seats[view.you ?? -1];
  const awaited = view.status === "playing" && !view.pause && view.waiting.includes(view.you ?? -1);
  const yours = awaited && !mine?.bot;
  useTitle(yours ? t("Your move! {game}", { game: game.name }) : game.name);

  useEffect(() => {
    for (const event of ["click", "keydown"]) addEventListener(event, wakeSpeaker);
    return () => {
      for (const event of ["click", "keydown"]) removeEventListener(event, wakeSpeaker);
    };
  }, []);

  useEffect(() => {
    if (!yours) return;
    if (sounds.peek() && speaker) chime(speaker);
    if (notifications.peek() && document.hidden && canNotify()) {
      const options = { tag: id, icon: "/icon-192.png", data: location.href };
      navigator.serviceWorker.ready
        .then((worker) =>
          worker.showNotification(t("Your move! {game}", { game: game.name }), options),
        )
        .catch(() => {});
    }
  }, [yours]);
}
