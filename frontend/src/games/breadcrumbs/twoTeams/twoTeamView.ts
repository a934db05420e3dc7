import type { ShoutView, TeamView, View } from "../../../api/types";
import { shortTeamName } from "../../../ui/teamNames";

/** The view of Team or of Shout It Out, the two modes that are played in teams. */
export type TwoTeamView = TeamView | ShoutView;

export const TEAMS = [0, 1];

export const teamOf = (view: View, seat: number | null) => view.seats[seat ?? -1]?.team ?? null;

/** A team borrows the colour of the seat with its number. */
export const bakerFor = (team: number) => ({ seat: team, name: shortTeamName(team) });
