/** What a replay is made from, and the step and story that it shows at one moment. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { getReplay } from "../../api/client";
import { getInsight } from "../../api/history";
import type { Insight, Message, ReplayStep, View } from "../../api/types";
import { said } from "../../api/view";
import type { LoadedGame } from "../../games/contract";
import { type Line, linesOf } from "../../live/story";
import { t } from "../../locales/i18n";
import { useLoad } from "../../ui/useLoad";
import { REACTIONS } from "../chat/labels";
import type { LiveTable } from "../table/liveTable";
import { tellerFor } from "../table/storyLines";
import type { Checks } from "./FileChecks";
import type { Moment } from "./replayAddress";

/** The story is cut to this length, so that a late step is drawn as quickly as an early one. */
const LINES_SHOWN = 80;
const RETRY_MS = 3000;

export interface Recording {
  game: LoadedGame;
  /** The table as it is now. */
  view: View;
  /** Its id, if it is a table of this site. */
  table?: string;
  /** Its latest version, if it may still grow. */
  version?: number;
  /** Changes when names or text that were fetched earlier may have. */
  revision?: number;
  steps: (perspective: string, from?: number) => Promise<ReplayStep[]>;
  insight: () => Promise<Insight | null>;
  chat: Message[];
  /** What was checked, if it is a file that someone has opened. */
  checks?: Checks;
}

export function recordingOf(
  { id, game, view, version, socket }: LiveTable,
  chat: Message[],
): Recording {
  return {
    game,
    view,
    version,
    chat,
    table: id,
    revision: socket.revisions.value,
    steps: (perspective, from) => getReplay(id, perspective, from),
    insight: () => getInsight(id),
  };
}

export function useRecording(recording: Recording, moment: Moment) {
  const { game, chat } = recording;
  const { load, steps } = useSteps(recording, moment.perspective);
  const lines = useMemo(() => storyOf(game, steps ?? [], chat), [steps, chat]);
  const marks = useMemo(() => marksOf(game, steps ?? []), [steps]);
  const last = steps?.length ?? (Number.isFinite(moment.step) ? Number(moment.step) : 1);
  const opening = steps?.find((step) => step.view.play)?.version ?? 1;
  const version = Math.max(1, Math.min(Math.trunc(moment.step ?? opening), last));
  const told = lines.filter((line) => line.version <= version).slice(-LINES_SHOWN);
  return { load, marks, last, opening, version, told, step: steps?.[version - 1] };
}

/** Fetches the steps, and then those that a game in play adds, one request at a time. */
function useSteps(recording: Recording, perspective: string) {
  const load = useLoad(() => recording.steps(perspective), [perspective, recording.revision ?? 0]);
  const first = load.value;
  const [grown, setGrown] = useState<{ first: ReplayStep[]; all: ReplayStep[] }>();
  const steps = grown && grown.first === first ? grown.all : first;
  const behind = Boolean(steps && (recording.version ?? 0) > steps.length);
  useEffect(() => {
    if (!(first && steps && behind)) return;
    let wanted = true;
    const add = (more: ReplayStep[]) => wanted && setGrown({ first, all: [...steps, ...more] });
    recording.steps(perspective, steps.length + 1).then(add, () => setTimeout(add, RETRY_MS, []));
    return () => {
      wanted = false;
    };
  }, [steps, behind]);
  return { load, steps };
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
