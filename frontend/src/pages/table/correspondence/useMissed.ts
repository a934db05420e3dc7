import { useEffect, useState } from "preact/hooks";
import type { LastVisit } from "../../../api/types";
import type { LiveTable } from "../liveTable";

/** The steps and the time that a player was away for. */
interface Absence {
  after: number;
  upTo: number;
  /** By the server's clock. */
  leftAt: number;
  /** By this device's clock, because the server's is not known as the page opens. */
  backAt: number;
}

export type Missed = Absence & { dismiss: () => void };

/** A player of a correspondence game is away until the page opens, and whenever it is hidden. */
export function useMissed({ socket, version }: LiveTable, visit?: LastVisit | null): Missed | null {
  const [missed, setMissed] = useState<Absence | null>(() => {
    if (!visit) return null;
    const leftAt = visit.at ? Date.parse(visit.at) : 0;
    return { after: visit.version ?? 0, upTo: version, leftAt, backAt: Date.now() };
  });

  useEffect(() => {
    let left: Pick<Absence, "after" | "leftAt"> | null = null;
    const leave = () => {
      if (document.hidden) left ??= { after: socket.update.peek().version, leftAt: socket.now() };
    };
    document.addEventListener("visibilitychange", leave);
    const stop = socket.listen((frame) => {
      if (frame.type !== "update" || !left || document.hidden) return;
      const { options, you, status } = frame.view;
      if (options.correspondence && you !== null && status !== "open") {
        setMissed({ ...left, upTo: frame.version, backAt: Date.now() });
      }
      left = null;
    });
    return () => {
      stop();
      document.removeEventListener("visibilitychange", leave);
    };
  }, []);

  return missed && { ...missed, dismiss: () => setMissed(null) };
}
