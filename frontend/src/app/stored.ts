import { type Signal, signal } from "@preact/signals";

const known = new Map<string, Signal<unknown>>();

/**
 * A signal whose value outlives the page. Everyone who asks for one name gets the same signal.
 * A browser may forbid storage, and then the value lasts only as long as the page.
 */
export function stored<T>(where: "localStorage" | "sessionStorage", name: string, usual: T) {
  if (known.has(name)) return known.get(name) as Signal<T>;
  const value = signal(usual);
  known.set(name, value);
  try {
    value.value = JSON.parse(window[where].getItem(name) ?? JSON.stringify(usual));
  } catch {}
  value.subscribe((now) => {
    try {
      if (now === usual) window[where].removeItem(name);
      else window[where].setItem(name, JSON.stringify(now));
    } catch {}
  });
  return value;
}
