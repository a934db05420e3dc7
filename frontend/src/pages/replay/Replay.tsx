import { useMemo, useState } from "preact/hooks";
import type { Insight, Message, ReplayStep, View } from "../../api/types";
import { hasEnded, said, sharesDevice } from "../../api/view";
import { useTitle } from "../../app/Page";
import type { LoadedGame } from "../../games/contract";
import { type Line, linesOf } from "../../live/story";
import { t } from "../../locales/i18n";
import { Button, IconButton, IconLink, LinkButton } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { REACTIONS } from "../chat/labels";
import "../../ui/Form.css";
import { Loaded } from "../../ui/Loaded";
import { Sheet } from "../../ui/Sheet";
import { Failure, Loading } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";
import { StoryList } from "../table/StoryList";
import { tellerFor } from "../table/storyLines";
import { TableFrame } from "../table/TableFrame";
import { type Checks, ChecksNotice, ChecksSheet } from "./FileChecks";
import { PerspectivePicker } from "./PerspectivePicker";
import { ReplayControls } from "./ReplayControls";
import { ReplayStage } from "./ReplayStage";
import { addressOf, useMoment } from "./replayAddress";

/** The story is cut to this length, so that a late step is drawn as quickly as an early one. */
const LINES_SHOWN = 80;

export interface Recording {
  game: LoadedGame;
  /** The table as it is now. */
  view: View;
  /** Its id, if it is a table of this site. */
  table?: string;
  steps: (perspective: string) => Promise<ReplayStep[]>;
  insight: () => Promise<Insight | null>;
  chat: Message[];
  /** What was checked, if it is a file that someone has opened. */
  checks?: Checks;
}

export function Replay(recording: Recording) {
  const { game, view, table, chat, checks } = recording;
  useTitle(t("{game} replay", { game: game.name }));
  const [moment, setMoment] = useMoment();
  const [open, setOpen] = useState<"insight" | "share" | "checks" | null>(
    location.hash === "#insight" ? "insight" : null,
  );
  const close = () => setOpen(null);
  // Whoever holds a shared device next could come back here, so it keeps no seat's secrets.
  const shared = sharesDevice(view) && !hasEnded(view);
  const perspective = shared ? "public" : moment.perspective;
  const loaded = useLoad(() => recording.steps(perspective), [perspective]);
  const steps = loaded.value;
  const lines = useMemo(() => storyOf(game, steps ?? [], chat), [steps]);
  const marks = useMemo(() => marksOf(game, steps ?? []), [steps]);

  const last = steps?.length ?? moment.step ?? 1;
  const opening = steps?.find((step) => step.view.play)?.version ?? 1;
  const version = Math.max(1, Math.min(Math.trunc(moment.step ?? opening), last));
  const step = steps?.[version - 1];
  const told = lines.filter((line) => line.version <= version).slice(-LINES_SHOWN);
  const lookThrough = (perspective: string) => setMoment({ step: moment.step, perspective });
  const ended = hasEnded(view);

  function goTo(step: number, perspective: string) {
    setMoment({ step, perspective });
    close();
  }

  return (
    <TableFrame
      game={game}
      badge={t({ message: "Replay", context: "badge on a replay" })}
      story={<StoryList view={step?.view ?? view} lines={told} table={table} />}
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
          {table && (
            <IconLink icon="close" label={t("Back to the table")} href={`/tables/${table}`} />
          )}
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
      {!step && !loaded.problem && <Loading />}
      {loaded.problem && (
        <Failure problem={loaded.problem} retry={loaded.retry}>
          {perspective !== "public" && (
            <Button onClick={() => lookThrough("public")}>{t("See a spectator’s view")}</Button>
          )}
        </Failure>
      )}
      <ReplayControls
        step={version}
        opening={opening}
        last={last}
        marks={marks}
        told={told.filter((line) => line.version === version).length}
        onStep={(step) => setMoment({ step, perspective })}
      >
        <PerspectivePicker view={view} value={perspective} onChange={lookThrough} />
      </ReplayControls>
      {open === "insight" && <InsightSheet {...recording} goTo={goTo} onClose={close} />}
      {open === "checks" && checks && <ChecksSheet {...checks} onClose={close} />}
      {open === "share" && (
        <Sheet title={t("Share this moment")} onClose={close}>
          <CopyField
            label={t("Link to this moment")}
            text={addressOf({ step: version, perspective })}
          />
          {table && view.visibility === "private" && (
            <p class="soft">{t("It opens only for people who were let in to this table.")}</p>
          )}
          {table && ended && (
            <a class="button plain" href={`/api/v1/tables/${table}/export`} download>
              {t("Download the game")}
            </a>
          )}
        </Sheet>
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

/** The game's own lines, with each message after the step at which it was said. */
function storyOf(game: LoadedGame, steps: ReplayStep[], chat: Message[]): Line[] {
  const played = steps.flatMap((step) => linesOf(step.happened, step.view, tellerFor(game)));
  const spoken = chat.map(({ id, version, seat, name, text, reaction }) => ({
    key: `chat ${id}`,
    version,
    seat,
    text: t(
      { message: "{name}: {words}", comment: "A chat message." },
      { name: said(name), words: reaction ? REACTIONS[reaction].face : said(text) },
    ),
    spoken: true,
  }));
  return [...played, ...spoken].sort((a, b) => a.version - b.version);
}

function marksOf(game: LoadedGame, steps: ReplayStep[]) {
  return steps.flatMap(({ version, happened }) => {
    const kinds = happened.flatMap(({ events }) => events.map(({ type }) => game.landmarks[type]));
    const kind = kinds.includes("major") ? "major" : kinds.find(Boolean);
    return kind ? [{ version, kind }] : [];
  });
}
