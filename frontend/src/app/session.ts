import { computed, signal } from "@preact/signals";
import { becomeGuest, getSite } from "../api/client";
import type { Site } from "../api/types";

const known = signal<Site | null>(null);

/** No page is drawn before this is known. */
export const site = computed(() => known.value as Site);
/** Whoever this browser is to the server, which may be a screen with no name. */
export const me = computed(() => known.value?.me ?? null);
/** A guest or an account: someone who can sit down and speak. */
export const player = computed(() => (me.value?.kind === "screen" ? null : me.value));

export async function refreshSession(): Promise<Site> {
  known.value = await getSite();
  return known.value;
}

/** Enough of a login to be let in to a table and watch. */
export async function ensureLogin() {
  if (!me.value) await becomeGuest(null).then(refreshSession);
}
