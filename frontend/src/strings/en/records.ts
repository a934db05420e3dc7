import { count } from "../grammar";

export const records = {
  mine: "My record",
  scope: (mine: boolean, guest: boolean) =>
    `${guest ? "A guest. " : ""}${mine ? "Only you see your private games here." : "Public games only."}`,
  rating: "Rating",
  ratedGames: "Rated games",
  games: "Games",
  wins: "Wins",
  streak: "Streak / best",
  streaks: (now: number, best: number) => `${now} / ${best}`,
  targetsHit: "Targets hit",
  cluesNeeded: "Clues to a right guess",
  turnsToSolve: "Turns to solve",
  share: (share: number | null) => (share === null ? null : `${Math.round(share * 100)}%`),
  mean: (mean: number | null) => mean?.toFixed(1) ?? null,
  rivals: "Head to head",
  headToHead: (games: number, wins: number, losses: number) =>
    `${wins}–${losses} in ${count(games, "game", "games")}`,
  leaderboard: "Leaderboard",
  way: "Game",
  played: (games: number) => count(games, "game", "games"),
  noLeaders: "Nobody has a rating here yet.",
  whatCounts:
    "Only public games count, on the standard deck, among people with accounts and no bots. Walking out is a loss.",
};
