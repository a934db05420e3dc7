/** What the home page says of each game. The rest of a game's strings load with it. */
export const games = {
  breadcrumbs: {
    name: "Breadcrumbs",
    pitch:
      "Drop a trail of clues to a secret phrase, just clear enough for some of your friends and not for the rest.",
    facts: "3–8 players · a party game of words",
  },
};
