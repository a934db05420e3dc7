import { signal } from "@preact/signals";
import { checkIn, readNotifications } from "../../api/notifications";
import type { Reading } from "../../api/types";

/** The site counts a player as online for a little over two of these. */
export const CHECK_IN_MS = 20_000;

export const unread = signal(0);
let checkedAt = Number.NEGATIVE_INFINITY;

/** Every page with a header calls this, so it does nothing if one has just done so. */
export function checkInIfDue() {
  if (!document.hidden && performance.now() - checkedAt > CHECK_IN_MS / 2) void countUnread();
}

export async function countUnread() {
  checkedAt = performance.now();
  unread.value = (await checkIn().catch(() => null))?.unread ?? unread.value;
}

export function markRead(which: Reading) {
  readNotifications(which).then(countUnread, () => {});
}
