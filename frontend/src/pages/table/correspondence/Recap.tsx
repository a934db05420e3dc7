import { me } from "../../../app/session";
import type { Line } from "../../../live/story";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { MessageList } from "../../chat/MessageList";
import type { LiveTable } from "../liveTable";
import { StoryList } from "../StoryList";
import "./Recap.css";
import type { Missed } from "./useMissed";

interface Props {
  missed: Missed;
  live: LiveTable;
  lines: Line[];
}

/** What was played and said while the viewer was away, if anything was. */
export function Recap({ missed, live: { id, view, chat, socket }, lines }: Props) {
  const news = lines.filter(({ version }) => version > missed.after && version <= missed.upTo);
  const backAt = missed.backAt + socket.now() - Date.now();
  const said = chat
    .heardIn(view)
    .filter(
      ({ player, at }) =>
        player !== me.value?.id && Date.parse(at) > missed.leftAt && Date.parse(at) < backAt,
    );
  if (!news.length && !said.length) return null;
  return (
    <Sheet title={t("Since your last visit")} onClose={missed.dismiss}>
      <div class="recap stack">
        {news.length > 0 && <StoryList view={view} lines={news} />}
        {said.length > 0 && <MessageList table={id} messages={said} />}
      </div>
      <Button big kind="primary" onClick={missed.dismiss}>
        {t("To the table")}
      </Button>
    </Sheet>
  );
}
