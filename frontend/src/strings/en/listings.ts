import { list } from "../grammar";

const dates = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export const listings = {
  title: (game: string, mode?: string) => (mode ? `${game}: ${mode}` : game),
  players: (names: string[]) => (names.length ? list(names) : "Nobody is seated yet"),
  seatsTaken: (taken: number, seats: number) => `${taken} of ${seats} seats`,
  playing: "Being played",
  abandoned: "Abandoned",
  won: (names: string[]) => `${list(names)} won`,
  youWon: "You won",
  when: (time: string) => dates.format(new Date(time)),
  join: "Join",
  watch: "Watch",
  resume: "Return",
  replay: "Replay",
  myGames: "My games",
  noneTitle: "No games yet",
  none: "Every game is kept here, with its replay.",
  noMatch: "No game matches those filters.",
  game: "Game",
  opponent: "With",
  result: "Result",
  results: { won: "Won", lost: "Lost" },
  any: "Any",
  openFile: "Open an exported game",
  findOne: "Find a game",
  older: "Older games",
  newest: "Back to the newest",
};
