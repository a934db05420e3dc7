import { useState } from "preact/hooks";

/** A switch that is off until this device turns it on. A browser may refuse to store it. */
export function useStoredSwitch(key: string): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => {
    try {
      return localStorage.getItem(key) === "on";
    } catch {
      return false;
    }
  });
  const set = (value: boolean) => {
    setOn(value);
    try {
      localStorage.setItem(key, value ? "on" : "off");
    } catch {
      // The switch still works until the page is left.
    }
  };
  return [on, set];
}
