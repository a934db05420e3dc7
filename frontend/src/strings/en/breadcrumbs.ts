import type { Target } from "../../api/types";
import { count, list } from "../grammar";

/** The pieces that every mode shares. */
export const pieces = {
  passTo: (name: string) => `Pass it to ${name}`,
  breadboard: "Breadboard",
  clue: (slot: number) => `Clue ${slot}`,
  emptySlot: (slot: number) => `Clue ${slot} is still to come`,
  struck: "Struck out:",
  faceDown: (name: string) => `${name}’s loaf, face down`,
  right: "Right",
  wrong: "Wrong",
  secretPhrase: "The secret phrase",
  yourPhrase: "Your secret phrase",
  phraseWas: "The phrase was",
  stillSecret: "Still a secret",
  card: "Pick one phrase",
  round: (round: number) => `Round ${round}`,
  raceTo: (goal: number) => `First to ${goal}`,
  writeClue: (slot: number) => `Write clue ${slot}`,
  giveClue: "Drop it",
  guess: "Guess",
  guessTitle: "Lay your loaf?",
  guessYes: "Lay my loaf",
  strike: "Strike this clue",
  strikeHint: "Unfair, empty or a repeat? If most guessers strike it, it must be replaced.",
  doubt: "Call it untrue",
  doubtHint: "If every guesser calls it untrue, the cluegiver can’t score their target.",
  objectors: (names: string[]) => `Challenged by ${list(names)}.`,
  scores: "Scores",
  score: (points: number, goal: number) => `${points} of ${count(goal, "point", "points")}`,
};

export const modes = {
  label: "Way to play",
  hints: {
    solo: "3–8 players, each for themselves. One guess a round, and a secret target for the cluegiver.",
    team: "4–12 players in two teams, who confer in private and guess after every clue.",
    shout: "4–12 players in two teams. No turns: the first right guess scores.",
  },
};

export const targets = {
  label: "Target",
  secret: "Secret target",
  name: {
    exactly_one: "Exactly one",
    all_but_one: "All but one",
    how_many: "How many?",
    who: "Who?",
  } satisfies Record<Target["kind"], string>,
  brief: {
    exactly_one: "Give clues so that just one guesser gets it right.",
    all_but_one: "Give clues so that everyone gets it right but one.",
    how_many: "Call how many guessers will get it right.",
    who: "Call exactly who will get it right: someone, but not everyone.",
  } satisfies Record<Target["kind"], string>,
  exactly: (right: number) => `Exactly ${right}`,
  only: (names: string[]) => `Only ${list(names)}`,
  howMany: "How many will be right?",
  who: "Who will be right?",
  accept: "On to the clues",
  hit: "Hit!",
  missed: "Missed",
};

export const solo = {
  doing: {
    cluegiver: "cluegiver",
    thinking: "thinking…",
    guessed: "guessed",
    waiting: "waiting",
    ready: "ready",
  },
  writeGuess: "Your one guess",
  wait: "Wait for another clue",
  guessWarning: "It’s your only guess this round, and you can’t take it back.",
  appeal: "Mine should count",
  appealQuestion: (name: string, guess: string) => `Should ${name}’s “${guess}” count?`,
  appealOpen: (name: string, ayes: number, noes: number) =>
    `${name} appeals: ${ayes} for, ${noes} against`,
  appealDecided: (name: string, accepted: boolean) =>
    `${name}’s appeal ${accepted ? "passed" : "failed"}`,
  aye: "Count it",
  no: "No",
  continue: "See the points",
  moveOn: "Move on without them",
  outcome: (round: number) => `How round ${round} went`,
  lastRound: "Last round",
  untrue: "A clue was called untrue, so the target earns nothing.",
  tooLate: "The cluegiver ran out of time, so the target earns nothing.",
  points: (points: number) => (points < 0 ? `−${-points}` : points ? `+${points}` : "0"),
};

export const soloPrompts = {
  choosePhrase: "You’re the cluegiver! Pick a secret phrase.",
  choosingPhrase: (name: string) => `${name} is picking a phrase`,
  chooseTarget: "You drew a target. Hit it for 3 points.",
  choosingTarget: (name: string) => `${name} is drawing a target`,
  giveClue: (slot: number) => `Drop clue ${slot} of 5. It must be true!`,
  replaceClue: "Your clue was struck. Give another.",
  givingClue: (name: string, slot: number) => `${name} is thinking up clue ${slot}`,
  guessOrWait: "Know it? Guess now, or wait for another clue.",
  mustGuess: "No more clues: make your guess!",
  waitingFor: (names: string[]) =>
    `Waiting for ${names.length > 3 ? count(names.length, "player", "players") : list(names)}`,
  vote: "A near miss! Should it count?",
  voting: "The table is voting on an appeal",
  reveal: "The loaves are turned over!",
};

export const soloStory = {
  roundBegun: (round: number, name: string) => `Round ${round}: ${name} gives the clues.`,
  phraseChosen: (name: string, phrase: string | null) =>
    phrase ? `${name} picked “${phrase}”.` : `${name} picked a phrase.`,
  targetSet: (name: string) => `${name} drew a target.`,
  clueGiven: (slot: number, clue: string) => `Clue ${slot}: “${clue}”`,
  guessPlaced: (name: string, slot: number, guess: string | null) =>
    `${name} laid ${guess ? `“${guess}”` : "a loaf"} on clue ${slot}.`,
  waited: (name: string) => `${name} waits.`,
  strikeCalled: (name: string, slot: number) => `${name} wants clue ${slot} struck.`,
  clueStruck: (slot: number) => `Clue ${slot} is struck out.`,
  lastCall: "No more clues are coming. Last guesses!",
  revealed: "The loaves are turned over.",
  clueDoubted: (name: string, slot: number) => `${name} calls clue ${slot} untrue.`,
  appealMade: (name: string) => `${name} appeals.`,
  voteCast: (voter: string, name: string, accepted: boolean) =>
    `${voter} votes ${accepted ? "for" : "against"} ${name}’s appeal.`,
  appealDecided: (name: string, accepted: boolean) =>
    `${name}’s guess ${accepted ? "counts" : "does not count"}.`,
  scored: (phrase: string | null, hit: boolean, gains: string[]) =>
    [
      phrase && `It was “${phrase}”.`,
      `Target ${hit ? "hit" : "missed"}.`,
      gains.length ? `${list(gains)}.` : "Nobody scores.",
    ]
      .filter(Boolean)
      .join(" "),
  gain: (name: string, points: number) => `${name} ${solo.points(points)}`,
  skipped: "The round is skipped.",
};

export const howToPlay = {
  phrase: {
    title: "Pick a secret",
    text: "Each round, one player is the cluegiver and picks a phrase from the card.",
    card: ["Treehouse", "Snowball fight", "Lighthouse"],
  },
  target: {
    title: "Draw a target",
    text: "It says how many guessers should get it right. Hit it and the cluegiver scores 3. If nobody gets it, they lose 1.",
  },
  clues: {
    title: "Drop a trail of clues",
    text: "Up to five, one at a time, and all true. Start sly: a clue that only one friend would follow is gold.",
    clues: ["It works nights", "Lots of stairs"],
  },
  guess: {
    title: "Lay your one loaf",
    text: "After each clue, guess or wait. You get one guess a round, and it lies face down until everyone has made theirs.",
    names: ["Fig", "Plum", "Bun"],
  },
  score: {
    title: "Turn them over",
    text: "The earliest right guess scores 3, the next 2, and the rest 1. A near miss can be put to a vote. First to 10 wins.",
    guesses: ["Lighthouse", "Owl"],
  },
  team: {
    title: "Or play in teams",
    text: "Each team lays one loaf after every clue. The team that gets it alone scores. If both do, or nobody does in five clues, the cluegiver’s rivals score. First to 3.",
  },
  shout: {
    title: "Or shout it out",
    text: "Two teams, no turns, and as many clues and guesses as you can fit in two minutes. The first right guess scores. First to 3.",
    guesses: ["Owl!", "Baker!", "Lighthouse!"],
  },
};
