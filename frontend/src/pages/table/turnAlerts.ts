/** Tells a player that it is their move, with the tab's title, a chime and a notification. */

import { useEffect } from "preact/hooks";
import { useTitle } from "../../app/Page";
import { notifications } from "../../app/preferences";
import { t } from "../../locales/i18n";
import { play } from "../../sound/speaker";
import type { LiveTable } from "./liveTable";

/** Browsers offer notifications only over HTTPS, and phones only through a service worker. */
export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await navigator.serviceWorker.register("/worker.js");
  return true;
}

export function useTurnAlerts({ id, game, view }: LiveTable, inScene: boolean) {
  const mine = view.seats[view.you ?? -1];
  const awaited = view.status === "playing" && !view.pause && view.waiting.includes(view.you ?? -1);
  const yours = awaited && !mine?.bot;
  useTitle(yours ? t("Your move! {game}", { game: game.name }) : game.name);

  useEffect(() => {
    if (yours && !inScene) play("turn");
  }, [yours, inScene]);

  useEffect(() => {
    if (yours && notifications.peek() && document.hidden && canNotify()) {
      // Without `renotify`, a notification that replaces the last one is silent.
      const options = { tag: id, renotify: true, icon: "/icon-192.png", data: location.href };
      navigator.serviceWorker.ready
        .then((worker) =>
          worker.showNotification(t("Your move! {game}", { game: game.name }), options),
        )
        .catch(() => {});
    }
  }, [yours]);
}
