/** This browser's subscription to push messages. */

import { getChoices, subscribe, unsubscribe } from "../../api/notifications";
import { preference } from "../../app/preferences";

/** The id of the player who turned push on in this browser. */
export const pushingTo = preference<string | null>("pushing to", null);

export const canPush = () => "PushManager" in window && "serviceWorker" in navigator;

/** Safari on an iPhone or iPad has this property, and offers push only once it is true. */
export const needsHomeScreen = () =>
  "standalone" in navigator && !navigator.standalone && !canPush();

/** Call it from a tap, or a browser will not ask. It gives false if the player says no. */
export async function turnPushOn(player: string): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await navigator.serviceWorker.register("/worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe(); // It may be for another key.
  const applicationServerKey = (await getChoices()).push_key;
  await subscribe(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  pushingTo.value = player;
  return true;
}

export async function turnPushOff() {
  if (!pushingTo.value) return;
  pushingTo.value = null;
  const subscription = await currentSubscription();
  // If the site is not told, it finds out from the push service.
  if (subscription)
    await Promise.allSettled([unsubscribe(subscription), subscription.unsubscribe()]);
}

/** A browser may change or drop its subscription, and someone else may have logged in. */
export async function renewPush(player: string) {
  if (!pushingTo.value) return;
  const subscription = pushingTo.value === player && (await currentSubscription());
  await (subscription ? subscribe(subscription) : turnPushOff());
}

async function currentSubscription() {
  const worker = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return worker?.pushManager.getSubscription();
}
