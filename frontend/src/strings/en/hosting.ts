export const hosting = {
  title: (game: string) => `Host ${game}`,
  who: "Who can come?",
  private: "Friends only",
  public: "Anyone",
  privateHint: "Only people with your link or code can sit or watch.",
  publicHint: "The table is listed in the lobby, to join or watch.",
  clock: "Time for each move",
  seconds: (seconds: number | null) => {
    if (seconds === null) return "No clock";
    return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
  },
  open: "Open the table",
};
