import { useEffect, useRef, useState } from "preact/hooks";

/**
 * Whether a curtain is open. It closes in the very render in which `holder` changes, and whenever
 * the page is hidden, since someone else may be the one to pick the device up.
 */
export function useOpened(holder: number | null): [boolean, () => void] {
  const openFor = useRef<number | null>(null);
  const [, redraw] = useState({});
  const set = (value: number | null) => {
    openFor.current = value;
    redraw({});
  };
  useEffect(() => {
    const close = () => document.hidden && set(null);
    document.addEventListener("visibilitychange", close);
    return () => document.removeEventListener("visibilitychange", close);
  }, []);
  if (openFor.current !== holder) openFor.current = null;
  return [openFor.current !== null, () => set(holder)];
}
