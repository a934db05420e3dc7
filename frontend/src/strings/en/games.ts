/** What the home page says of each game. The rest of a game's strings load with it. */
export const games = {
  breadcrumbs: {
    name: "Breadcrumbs",
    pitch:
      "Drop a trail of clues to a secret phrase, just clear enough for some of your friends and not for the rest.",
    facts: "3–12 players · a party game of words",
  },
  cake: {
    name: "The Missing Cake",
    pitch:
      "Somebody ate the cake! Tiptoe round the mansion and peek under things to find out who, when, and with what to drink.",
    facts: "2–6 players · a whodunit from age five",
  },
};

export const modeNames: Record<string, string> = {
  solo: "Solo",
  team: "Team",
  shout: "Shout It Out",
};
