import { count, list } from "../grammar";

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The names of the suspects, furniture, times, drinks and rooms come from the server. */
export const cake = {
  crumbs: "the crumbs",
  blank: "nothing",
  corridor: "corridor",
  the: (furniture: string) => `the ${furniture}`,
  footprint: (colour: string, id: string, area: string) =>
    `${colour} footprint ${id.toUpperCase()} in the ${area}`,
  sentence: (suspect = "Somebody", time = "…", drink = "…") =>
    `${suspect} ate the cake at ${time} with some ${drink}`,

  yours: {
    roll: (name?: string) =>
      name ? `Your turn, ${name}! Roll the die.` : "Your turn! Roll the die.",
    yellow: "Yellow! Tap some furniture to look under it.",
    white: "White! Tap a pawn to look under it.",
    move: (steps: number) => `You rolled ${steps}. Tap a pawn, then a glowing footprint.`,
    putBack: "Have a secret look, then put it back.",
    noLook: "Nothing to look under here. End your turn.",
  },
  theirs: {
    roll: (name: string) => `${name} is about to roll.`,
    yellow: (name: string) => `${name} rolled yellow and is picking some furniture.`,
    white: (name: string) => `${name} rolled white and is picking a pawn.`,
    move: (name: string, steps: number) => `${name} rolled ${steps} and is moving a pawn.`,
    looking: (name: string, token: string) => `${name} is looking under ${token}.`,
    noLook: (name: string) => `${name} has nothing to look under.`,
  },
  watching: (prompt: string) => `You’re out. ${prompt}`,
  passTo: (name: string) => `Pass it to the next detective: ${name}`,

  story: {
    rolled: (name: string, face: string | number) => `${name} rolled ${face}.`,
    moved: (name: string, pawn: string, colour: string, area: string) =>
      `${name} walked ${pawn} to a ${colour} footprint in the ${area}.`,
    looked: (name: string, token: string) => `${name} looked under ${token}.`,
    accused: (name: string, sentence: string, right: boolean) =>
      `${name} said “${sentence}”, and was ${right ? "right!" : "wrong."}`,
  },

  turnOf: (name: string) => `${name}’s turn`,
  roll: "Roll the die",
  putBack: "Put it back",
  endTurn: "End my turn",
  die: (face: string | number | null) =>
    face ? `The die shows ${face}` : "The die, not yet rolled",
  hint: { furniture: "Tap furniture", pawn: "Tap a pawn", footprint: "Tap a footprint" },

  mansion: "The mansion",
  lookUnder: (token: string, again: boolean) => `Look under ${token}${again ? " again" : ""}`,
  noLook: "Just walk",
  move: (pawn: string, newLooks: string[]) =>
    `Move ${pawn}${newLooks.length ? `, for a new look under ${list(newLooks)}` : ""}`,
  again: {
    title: "You’ve looked there!",
    text: (token: string) =>
      `You already know what is under ${token}. Somewhere new may help more.`,
    no: "Pick another",
    yes: "Look again",
  },

  under: (token: string) => `Under ${token}`,
  found: {
    crumbs: (suspect: string) => `Crumbs! ${suspect} ate the cake!`,
    time: (suspect: string, time: string) => `It wasn’t ${suspect}, and it wasn’t at ${time}.`,
    innocent: (suspect: string) => `No crumbs, so it wasn’t ${suspect}.`,
    drink: (drink: string) => `${capital(drink)}! So that wasn’t the drink.`,
    nothing: "Nothing here but dust.",
  },
  sayIt: "Say it out loud",
  readAloud: "Read aloud",

  sheet: {
    title: "Detective sheet",
    fold: "Fold",
    unfold: "Open",
    folded: "Folded away. No peeking!",
    suspects: "Who?",
    times: "When?",
    drinks: "Which drink?",
    furniture: "Where to look",
    entry: (name: string, mark?: "crossed" | "ringed") =>
      mark ? `${name}, ${mark === "crossed" ? "crossed out" : "hid the crumbs"}` : name,
  },

  detectives: "Detectives",
  standing: (looks: number, playing: boolean, out: boolean) =>
    `${count(looks, "look", "looks")}${playing ? ", playing now" : ""}${out ? ", out" : ""}`,
  out: "out",

  accusation: {
    open: "Accuse",
    title: "Who ate the cake?",
    how: "Who ate the cake? Pick somebody, a clock and a drink.",
    next: "That’s my answer",
    sure: "Are you sure?",
    stakes: "If it’s all right, you win. If any part is wrong, you’re out.",
    crossedOut: (names: string[]) => `Careful! Your sheet rules out ${list(names)}.`,
    back: "Go back",
    yes: "Yes, accuse!",
    wrong: "Wrong accusations",
    wasWrong: (name: string) => `${name} was wrong`,
  },
  glimpse: {
    title: "Not quite!",
    said: "You said",
    saw: "You saw",
    part: (said: string, saw: string, right: boolean) =>
      `${right ? "Right" : "Wrong"}: you said ${said} and saw ${saw}.`,
    text: "Keep it a secret! The others are still looking.",
    close: "Watch the rest",
    reopen: "What I saw",
  },

  ending: {
    title: (suspect: string) => `It was ${suspect}!`,
    solved: (name: string) => `${name} solved the case.`,
    lastStanding: (name: string) => `${name} was the last detective left.`,
    bases: "Under every base",
    base: (token: string, base: string) => `Under ${token}: ${base}`,
  },

  list: {
    open: "Board list",
    pawns: "Pawns",
    furniture: "Furniture",
    footprints: "Every footprint",
    pawn: (name: string, where: string) => `${name} is on ${where}.`,
    piece: (name: string, room: string) => `The ${name} is in the ${room}.`,
    lookedBy: (names: string[]) => (names.length ? `Looked under by ${list(names)}.` : ""),
    leads: (where: string, links: string[]) =>
      `${capital(where)} leads to ${list(links.map((link) => link.toUpperCase()))}.`,
  },

  howTo: {
    mystery: {
      title: "Somebody ate the cake!",
      text: "Find out who did it, at what time, and with which drink. The time and the drink are hidden in the middle of the house.",
    },
    colours: {
      title: "Roll, and look",
      text: "Roll yellow to look under any furniture. Roll white to look under any pawn. Only you see what is there.",
    },
    walk: {
      title: "Or walk any pawn",
      text: "On a number, walk a pawn up to that many steps. Stop on yellow to look under that room’s furniture, or on white to look under the pawn. Pawns can’t pass each other.",
    },
    sheet: {
      title: "Cross things out",
      text: "A time or a drink that you find is not the answer, so your sheet crosses it out. Whoever is standing on the crumbs ate the cake.",
    },
    accuse: {
      title: "Say who did it",
      text: "Accuse at any point in your turn. Get all three right and you win. Get one wrong and you’re out.",
    },
  },
};
