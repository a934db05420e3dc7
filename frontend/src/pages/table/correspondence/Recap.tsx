import { useEffect, useState } from "preact/hooks";
import type { View } from "../../../api/types";
import type { Line } from "../../../live/story";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import type { LiveTable } from "../liveTable";
import { StoryList } from "../StoryList";
import "./Recap.css";

/** The steps that a player was away for. */
export interface Missed {
  after: number;
  upTo: number;
  dismiss: () => void;
}

/** A player is away until the page opens, and again whenever it is hidden. */
export function useMissed({ socket, version }: LiveTable, lastSeen?: number): Missed | null {
  const [missed, setMissed] = useState(
    lastSeen === undefined ? null : { after: lastSeen, upTo: version },
  );
  useEffect(() => {
    let leftAt: number | null = null;
    const leave = () => {
      if (document.hidden) leftAt ??= socket.update.peek().version;
    };
    document.addEventListener("visibilitychange", leave);
    const stop = socket.listen((frame) => {
      if (frame.type !== "update" || leftAt === null || document.hidden) return;
      const after = leftAt;
      leftAt = null;
      if (!frame.view.options.correspondence || frame.view.you === null || frame.version === after)
        return;
      setMissed({ after, upTo: frame.version });
    });
    return () => {
      stop();
      document.removeEventListener("visibilitychange", leave);
    };
  }, []);
  return missed && { ...missed, dismiss: () => setMissed(null) };
}

export function Recap({ missed, view, lines }: { missed: Missed; view: View; lines: Line[] }) {
  const news = lines.filter(({ version }) => version > missed.after && version <= missed.upTo);
  if (!news.length) return null;
  return (
    <Sheet title={t("Since your last visit")} onClose={missed.dismiss}>
      <div class="recap">
        <StoryList view={view} lines={news} />
      </div>
      <Button big kind="primary" onClick={missed.dismiss}>
        {t("To the table")}
      </Button>
    </Sheet>
  );
}
