import type { GatheringView } from "../../api/types";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";

export const hasPodium = ({ status, scoring, standings }: GatheringView) =>
  status === "finished" && !scoring && standings.some(({ rounds }) => rounds > 0);

export const headcount = ({ members }: GatheringView) =>
  t(
    "{count, plural, =0 {Nobody has joined yet} one {# person has joined} other {# people have joined}}",
    {
      count: members.length,
    },
  );

export const tableName = (number: number) => t("Table {number}", { number });

/** The time that it is set for, unless that has passed. */
export const comingTime = ({ starts_at, status }: GatheringView) =>
  starts_at && status !== "finished" && Date.parse(starts_at) > Date.now() ? starts_at : null;

/** One line that says what the gathering is doing, whoever reads it. */
export function statusLine(view: GatheringView): string {
  const { round, tables, scored } = view;
  const time = comingTime(view);
  if (view.status === "playing") {
    if (!tables.length) return t("Round {round}: finding everyone a seat…", { round });
    if (view.paused) return t("Round {round} is paused.", { round });
    return t(
      "{count, plural, one {Round {round}: # table is playing} other {Round {round}: # tables are playing}}",
      { round, count: tables.length - scored.length },
    );
  }
  if (view.scoring) return t("Adding up the points…");
  if (view.status === "finished") return t("This gathering has finished.");
  if (time) return t("The next round is set for {time}.", { time: formatTime(time) });
  return round ? t("Round {round} is over.", { round }) : t("Waiting for the first round.");
}

/** The view with each made-up name preceded by its owner's own, if the viewer is told those. */
export function withOwnNames(view: GatheringView): GatheringView {
  const own = new Map(view.members.map(({ player, own_name }) => [player, own_name]));
  const named = <T extends { player: string | null; name: string | null }>(each: T): T => {
    const name = own.get(each.player ?? "");
    return name ? { ...each, name: `${name} · ${each.name}` } : each;
  };
  return {
    ...view,
    members: view.members.map(named),
    standings: view.standings.map(named),
    progress: view.progress.map((table) => ({ ...table, seats: table.seats.map(named) })),
  };
}

export const ranked = ({ standings }: GatheringView) =>
  standings.filter(({ rounds }) => rounds > 0);
