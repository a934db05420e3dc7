/** Settings that are stored on this device. */

import { effect, signal } from "@preact/signals";

/** A browser may forbid storage, and then the choice lasts only as long as the page. */
export function preference<T extends boolean | number>(name: string, usual: T) {
  const chosen = signal<T>(usual);
  try {
    chosen.value = JSON.parse(localStorage.getItem(name) ?? String(usual));
  } catch {}
  effect(() => {
    const stored = String(chosen.value);
    try {
      localStorage.setItem(name, stored);
    } catch {}
  });
  return chosen;
}

export const sounds = preference<boolean>("sounds", true);
export const notifications = preference<boolean>("notifications", false);
export const codeShown = preference<boolean>("code shown", true);
