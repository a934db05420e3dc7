import type { SoloView } from "../../../api/types";
import type { TwoTeamView } from "../twoTeams/twoTeamView";

type Play = SoloView | TwoTeamView;

const hasBegun = ({ clues, guesses, phrase }: Play) =>
  clues.length > 0 || guesses.length > 0 || phrase !== null;

/** A skipped round has a number, and no result. */
export const followsASkip = (play: Play) =>
  play.phase !== "over" && !play.clues.length && play.round - 1 > (play.last_round?.round ?? 0);

/** The last round stays on the table until this one has something of its own to show. */
export function roundOnShow<P extends Play>(play: P): P["last_round"] {
  const lingers = play.phase === "over" || !(hasBegun(play) || followsASkip(play));
  return lingers ? play.last_round : null;
}
