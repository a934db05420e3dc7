import { computed, signal } from "@preact/signals";
import { getSite } from "../api/client";
import type { Site } from "../api/types";

const known = signal<Site | null>(null);

/** No page is drawn before this is known. */
export const site = computed(() => known.value as Site);
export const me = computed(() => known.value?.me ?? null);

export async function refreshSession(): Promise<Site> {
  known.value = await getSite();
  return known.value;
}
