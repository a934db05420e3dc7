/** A replay's moment, as its address holds it: `?step=VERSION&as=PERSPECTIVE`. */

import { useEffect, useState } from "preact/hooks";

export interface Moment {
  /** Null means the step at which the game starts, and `Infinity` whichever is the latest. */
  step: number | null;
  perspective: string;
}

/** The address is updated after this delay, because Safari throws if it changes too often. */
const SETTLE_MS = 200;

export function addressOf({ step, perspective }: Moment, page = location.pathname): string {
  const address = new URL(page, location.origin);
  if (step && Number.isFinite(step)) address.searchParams.set("step", String(step));
  if (perspective !== "public") address.searchParams.set("as", perspective);
  return address.href;
}

export function useMoment() {
  const [moment, setMoment] = useState<Moment>(() => {
    const query = new URLSearchParams(location.search);
    return { step: Number(query.get("step")) || null, perspective: query.get("as") ?? "public" };
  });
  useEffect(() => {
    const here = location.pathname;
    const write = () =>
      location.pathname === here && history.replaceState(null, "", addressOf(moment));
    const timer = setTimeout(write, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return [moment, setMoment] as const;
}
