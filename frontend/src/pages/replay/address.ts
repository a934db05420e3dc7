/** A replay's moment, as its address holds it: `?step=VERSION&as=PERSPECTIVE`. */

import { useEffect, useState } from "preact/hooks";

export interface Moment {
  /** Null is wherever the replay opens. */
  step: number | null;
  perspective: string;
}

/** Safari throws if the address changes as often as a scrubber moves. */
const SETTLE_MS = 200;

export function useMoment() {
  const [moment, setMoment] = useState<Moment>(() => {
    const query = new URLSearchParams(location.search);
    return { step: Number(query.get("step")) || null, perspective: query.get("as") ?? "public" };
  });
  useEffect(() => {
    const query = new URLSearchParams();
    if (moment.step) query.set("step", String(moment.step));
    if (moment.perspective !== "public") query.set("as", moment.perspective);
    const here = location.pathname;
    const write = () =>
      location.pathname === here &&
      history.replaceState(null, "", `${here}?${query}`.replace(/\?$/, ""));
    const timer = setTimeout(write, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  return [moment, setMoment] as const;
}
