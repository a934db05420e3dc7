import type { ShoutView, TeamGuess, TeamView, View } from "../../../api/types";
import { shortTeamName } from "../../../ui/teamNames";

/** The view of Team or of Shout It Out, the two modes that are played in teams. */
export type TwoTeamView = TeamView | ShoutView;

export const TEAMS = [0, 1];

/** A team borrows the colour of the seat with its number. */
export const bakerFor = (team: number) => ({ seat: team, name: shortTeamName(team) });

/** A shouted guess has its own player's name and animal, on their team's colour. */
export function shouterOf(view: View, { seat, team }: TeamGuess) {
  const sitter = view.seats[seat ?? -1];
  return { seat: team, name: sitter?.name ?? null, avatar: sitter?.avatar };
}
