import type { ScoredSoloRound, Send, SoloView, View } from "../../../api/types";
import { formatNumber } from "../../../locales/format";

/** The round being played, or the one just scored. */
export type Round = SoloView | ScoredSoloRound;

export interface SoloProps {
  view: View;
  play: SoloView;
  send: Send;
}

export const playOf = (view: View) => view.play as SoloView;

export const isFaceUp = (round: Round) => round.phase === "reveal" || round.phase === "over";

export const guessOf = (round: Round, seat: number | null) =>
  round.guesses.find((guess) => guess.seat === seat);

export const bakerAt = (view: View, seat: number) =>
  view.seats[seat] ?? { seat, name: null, bot: false };

/** Formats points as "+3", "0" or "−1". */
export const signedPoints = (points: number) =>
  formatNumber(points, { signDisplay: "exceptZero" }).replace("-", "−");
