import { useRef } from "preact/hooks";
import type { LiveTable } from "../liveTable";

/** How the audience did at the latest reveal. It is empty if nobody answered that question. */
export function useReveal({ game, view, socket }: LiveTable) {
  const asked = view.questions.map(({ id }) => id);
  const seen = useRef<{ asked: string[]; closed?: string[] }>({ asked });
  const gone = seen.current.asked.filter((id) => !asked.includes(id));
  seen.current = { asked, closed: gone.length ? gone : seen.current.closed };

  const results = socket.audience.value;
  const isLatest = ({ question }: { question: string }) =>
    seen.current.closed?.includes(question) ?? true;
  return {
    lines:
      results?.tallies.filter(isLatest).flatMap((tally) => game.audience?.tally(tally) ?? []) ?? [],
    mine: results?.you?.latest.filter(isLatest) ?? [],
  };
}
