import { computed, signal } from "@preact/signals";
import { becomeGuest, getSite } from "../api/client";
import type { Site } from "../api/types";
import { followLogin } from "./languageChoice";

const known = signal<Site | null>(null);

/** The site's settings. They are fetched before any page is drawn. */
export const site = computed(() => known.value as Site);
/** The current login. It may be a nameless "screen", which can only watch. */
export const me = computed(() => known.value?.me ?? null);
/** A guest or an account: someone who can sit down and speak. */
export const player = computed(() => (me.value?.kind === "screen" ? null : me.value));

/** Whether the site is for members, and the visitor is not one. */
export const outsider = computed(() => site.value.members_only && me.value?.kind !== "account");
export const canSignUp = computed(() => site.value.signups || site.value.invited);

export async function refreshSession(): Promise<Site> {
  const latest = await getSite();
  await followLogin(latest.me);
  known.value = latest;
  return latest;
}

/** Logs in as a nameless screen if nobody is logged in, which is enough to watch a table. */
export async function ensureLogin() {
  if (!me.value) await becomeGuest(null).then(refreshSession);
}
