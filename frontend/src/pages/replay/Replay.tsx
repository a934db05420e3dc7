import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { hasEnded, sharesDevice } from "../../api/view";
import { useTitle } from "../../app/Page";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import "../../ui/Form.css";
import { Loaded } from "../../ui/Loaded";
import { Sheet } from "../../ui/Sheet";
import { Failure, Loading } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";
import { ChatPanel } from "../chat/ChatPanel";
import { ChatPreview } from "../chat/ChatPreview";
import { connectionAlert } from "../table/labels";
import type { LiveTable } from "../table/liveTable";
import { StoryList } from "../table/StoryList";
import { TableFrame } from "../table/TableFrame";
import { ChecksNotice, ChecksSheet } from "./FileChecks";
import { PerspectivePicker } from "./PerspectivePicker";
import { ReplayControls } from "./ReplayControls";
import { ReplayStage } from "./ReplayStage";
import { type Recording, useRecording } from "./recording";
import type { Moment } from "./replayAddress";
import { ShareSheet } from "./ShareSheet";

interface Props {
  recording: Recording;
  moment: Moment;
  onMoment: (moment: Moment) => void;
  /** Playback stops whenever this changes. */
  playback?: string;
  banner?: ComponentChildren;
  /** The button that leads out of the replay. */
  exit?: ComponentChildren;
  /** The table, if its chat goes on beside the replay. */
  live?: LiveTable;
}

export function Replay({ recording, moment, onMoment, playback, banner, exit, live }: Props) {
  const { game, view, table, checks } = recording;
  useTitle(t("{game} replay", { game: game.name }));
  const [open, setOpen] = useState<"insight" | "share" | "checks" | null>(
    location.hash === "#insight" ? "insight" : null,
  );
  const close = () => setOpen(null);
  // Whoever holds a shared device next could come back here, so it keeps no seat's secrets.
  const shared = sharesDevice(view) && !hasEnded(view);
  const perspective = shared ? "public" : moment.perspective;
  const { load, marks, last, opening, version, told, step } = useRecording(recording, {
    step: moment.step,
    perspective,
  });
  const lookThrough = (perspective: string) => onMoment({ step: moment.step, perspective });
  const ended = hasEnded(view);
  const said = live?.chat.latest.value;
  const heard = said?.player === me.value?.id ? null : said;

  function goTo(step: number, perspective: string) {
    onMoment({ step, perspective });
    close();
  }

  return (
    <TableFrame
      game={game}
      gathering={table && view.gathering}
      badge={t({ message: "Replay", context: "badge on a replay" })}
      alert={live && connectionAlert(live.socket)}
      story={<StoryList view={step?.view ?? view} lines={told} table={table} />}
      chat={live && <ChatPanel {...live} />}
      lastMessage={heard?.id}
      menu={
        <>
          <IconButton
            icon="share"
            label={t("Share this moment")}
            onClick={() => setOpen("share")}
          />
          {checks && (
            <IconButton
              icon="bulb"
              label={t("What was checked")}
              onClick={() => setOpen("checks")}
            />
          )}
          {exit}
        </>
      }
    >
      {checks && <ChecksNotice {...checks} />}
      {step && (
        <ReplayStage key={perspective} game={game} step={step} lines={told}>
          {ended && view.play && (
            <Button icon="chart" onClick={() => setOpen("insight")}>
              {t("Insight")}
            </Button>
          )}
          {!ended && (
            <LinkButton icon="play" href={`/tables/${table}`}>
              {t("Back to live")}
            </LinkButton>
          )}
        </ReplayStage>
      )}
      {!step && !load.problem && <Loading />}
      {load.problem && (
        <Failure problem={load.problem} retry={load.retry}>
          {perspective !== "public" && (
            <Button onClick={() => lookThrough("public")}>{t("See a spectator’s view")}</Button>
          )}
        </Failure>
      )}
      {live && <ChatPreview message={heard ?? null} />}
      {banner}
      <ReplayControls
        playback={playback}
        step={version}
        opening={opening}
        last={last}
        marks={marks}
        told={told.filter((line) => line.version === version).length}
        onStep={(step) => onMoment({ step, perspective })}
      >
        <PerspectivePicker view={view} value={perspective} onChange={lookThrough} />
      </ReplayControls>
      {open === "insight" && <InsightSheet {...recording} goTo={goTo} onClose={close} />}
      {open === "checks" && checks && <ChecksSheet {...checks} onClose={close} />}
      {open === "share" && (
        <ShareSheet recording={recording} moment={{ step: version, perspective }} onClose={close} />
      )}
    </TableFrame>
  );
}

interface SheetProps extends Recording {
  goTo: (version: number, perspective: string) => void;
  onClose: () => void;
}

function InsightSheet({ game, view, insight, goTo, onClose }: SheetProps) {
  const load = useLoad(insight, []);
  return (
    <Sheet wide title={t("Who knew what, and when")} onClose={onClose}>
      <Loaded load={load}>
        {(insight) => insight && <game.Insight insight={insight} view={view} goTo={goTo} />}
      </Loaded>
    </Sheet>
  );
}
