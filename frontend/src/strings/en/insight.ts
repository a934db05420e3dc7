import type { Gamble } from "../../api/types";
import { count } from "../grammar";

export const cakeInsight = {
  title: "How many answers could each detective still believe?",
  turn: "Turn",
  legend: {
    sure: "Could be sure",
    wasted: "Wasted look",
    right: "Right accusation",
    wrong: "Wrong accusation",
  },
  onTurn: (turn: number) => `Turn ${turn}`,
  sure: "Had seen enough to be sure.",
  wasted: (token: string) => `Looked under ${token}, which could tell them nothing new.`,
  accused: ({ possible, fitted, right }: Gamble) => {
    if (!fitted) return "Accused, though what they had seen ruled it out.";
    if (possible === 1) return "Accused with certainty, and was right.";
    return `Gambled at 1 in ${possible}, and was ${right ? "right" : "wrong"}.`;
  },
  leftWith: (possible: number) => `Ended with ${count(possible, "answer", "answers")} still open.`,
  look: "See it",
};

export const breadcrumbsInsight = {
  race: "The race",
  round: "Round",
  by: (round: number, name: string) => `Round ${round}, by ${name}`,
  look: "See it",
};
