/** Breadcrumbs between two teams: Team, and Shout It Out. */

import type { ScoredTeamRound } from "../../api/types";
import { teams } from "./common";

type Outcome = ScoredTeamRound["outcome"];

const WHY: Record<Outcome, string> = {
  guessed: "Got it!",
  both_right: "Both teams got it, so the clue was too plain.",
  nobody_right: "Five clues, and nobody got it.",
  cluegiver_timed_out: "The cluegiver ran out of time.",
  awarded: "The cluegiver says that counts.",
  time_up: "Time is up.",
};

export const sides = {
  cluegiver: "cluegiver",
  handOver: (name: string) => `Let ${name} give the clues`,
  outcome: (outcome: Outcome, winner: number | null) =>
    `${WHY[outcome]} ${winner === null ? "Nobody scores." : `${teams.name(winner)} scores.`}`,
};

export const team = {
  writeGuess: "Your team’s guess",
  wait: "Pass on this clue",
  guessWarning: "It is your whole team’s guess for this clue, and you can’t take it back.",
  blank: "(passed)",
  accept: (team: number, guess: string) => `Count ${teams.short(team)}’s “${guess}”`,
  flip: "Flip the loaves",
};

export const teamPrompts = {
  giveClue: (slot: number) => `Drop clue ${slot} of 5, for your team and not the other.`,
  guess: "Talk it over, then lay your team’s guess.",
  conferring: ([one, other]: number[]) =>
    other === undefined ? `${teams.name(one ?? 0)} is conferring` : "Both teams are conferring",
  flip: "Both loaves are down. Flip them!",
  flipping: (name: string) => `${name} is about to flip the loaves`,
};

export const shout = {
  hush: "Clues and guesses land here as fast as they come.",
  writeGuess: "Your guess",
  shout: "Shout",
  breathing: "Breathe…",
  award: (team: number) => `${teams.short(team)} said it`,
  awardTitle: (team: number) => `Give ${teams.name(team)} the point?`,
  awardHint: "For a guess called out loud, or one that was near enough. It ends the round.",
  awardYes: "Give the point",
};

export const shoutPrompts = {
  giveClues: "Drop as many clues as you like. Both teams are listening!",
  getReady: (name: string) => `Get ready: ${name} has the phrase`,
  guess: "Shout your guesses! The first right one scores.",
  racing: (name: string) => `Both teams are racing for ${name}’s phrase`,
};

export const sidesStory = {
  cluegiverChanged: (name: string) => `${name} gives the clues instead.`,
  loafPlaced: (team: number, slot: number) => `${teams.name(team)} laid a loaf on clue ${slot}.`,
  passed: (team: number) => `${teams.name(team)} passed.`,
  guessed: (team: number, guess: string, right: boolean) =>
    `${teams.name(team)} said “${guess}”: ${right ? "right!" : "wrong."}`,
  shouted: (name: string, guess: string, right: boolean) =>
    `${name} shouts “${guess}”${right ? ": right!" : "."}`,
  phraseWas: (phrase: string) => `It was “${phrase}”.`,
};
