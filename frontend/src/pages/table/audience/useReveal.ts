import { useEffect, useRef, useState } from "preact/hooks";
import type { LiveTable } from "../liveTable";

/** The next question may open at once, so a result stays for at least this long. */
const SHOWN_MS = 15_000;

/** How the audience did at the latest reveal. It is empty if nobody answered that question. */
export function useReveal({ game, view, socket }: LiveTable) {
  const asked = view.questions.map(({ id }) => id);
  const seen = useRef<{ asked: string[]; closed?: string[] }>({ asked });
  const gone = seen.current.asked.filter((id) => !asked.includes(id));
  const closed = gone.length ? gone : seen.current.closed;
  seen.current = { asked, closed };

  const [faded, setFaded] = useState(closed);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(closed), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [closed]);

  const results = asked.length > 0 && faded === closed ? null : socket.audience.value;
  const isLatest = ({ question }: { question: string }) => closed?.includes(question) ?? true;
  const tallies = results?.tallies.filter(isLatest) ?? [];
  return {
    lines: tallies.flatMap((tally) => game.audience?.tally(tally) ?? []),
    mine: results?.you?.latest.filter(isLatest) ?? [],
  };
}
