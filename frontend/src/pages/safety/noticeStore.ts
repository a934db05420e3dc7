import { signal } from "@preact/signals";
import { listNotices } from "../../api/safety";
import type { PlayerNotice } from "../../api/types";
import { refreshSession } from "../../app/session";

/** What the moderators have told this player or the whole site, newest first. */
export const notices = signal<PlayerNotice[]>([]);

/** Failures are ignored, because the notices are polled again soon. */
export async function refreshNotices() {
  try {
    const { results } = await listNotices();
    // The session comes first, so that no notice is shown beside a standing that it has changed.
    if (JSON.stringify(results) !== JSON.stringify(notices.peek())) await refreshSession();
    notices.value = results;
  } catch {}
}
