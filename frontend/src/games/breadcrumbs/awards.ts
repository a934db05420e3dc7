import type { BreadcrumbsInsight, Insight, SoloView, View } from "../../api/types";
import { playerName, said } from "../../api/view";
import { t } from "../../locales/i18n";
import type { Award } from "../contract";
import type { TwoTeamView } from "./twoTeams/twoTeamView";

const QUOTED_LETTERS = 40;

type Round = NonNullable<(SoloView | TwoTeamView)["last_round"]>;

/** A guess that somebody typed, with the clue that it followed. */
interface Guess {
  seat: number;
  slot: number;
  text: string | null;
  correct: boolean | null;
  round: Round;
}

export function awards(insight: Insight, view: View): Award[] {
  const rounds = (insight as BreadcrumbsInsight).rounds.flatMap(
    ({ play }) => (play as SoloView | TwoTeamView).last_round ?? [],
  );
  return [earliest, splitting, bestAim, mostRight, boldest].flatMap(
    (award) => award(rounds, view) ?? [],
  );
}

function guessesIn(rounds: Round[]): Guess[] {
  return rounds.flatMap((round) =>
    round.guesses.flatMap(({ seat, clue, text, correct }) =>
      seat === null || clue === null || !text ? [] : { seat, slot: clue, text, correct, round },
    ),
  );
}

function quoted(text: string | null | undefined): string {
  const letters = [...(text ?? "")];
  const long = letters.length > QUOTED_LETTERS;
  return said(long ? `${letters.slice(0, QUOTED_LETTERS).join("").trim()}…` : text);
}

const soonest = (guesses: Guess[]) => guesses.sort((a, b) => a.slot - b.slot)[0];

/** The seat that is listed most often, if it has that place to itself. */
function leader(seats: number[]): { seat: number; count: number } | undefined {
  const [first, second] = [...new Set(seats)]
    .map((seat) => ({ seat, count: seats.filter((each) => each === seat).length }))
    .sort((a, b) => b.count - a.count);
  return first?.count === second?.count ? undefined : first;
}

function earliest(rounds: Round[], view: View): Award | undefined {
  const guess = soonest(guessesIn(rounds).filter(({ correct }) => correct));
  if (!guess) return;
  const { seat, slot, round } = guess;
  return {
    title: t("Earliest right guess"),
    seat,
    text: t("{name} got “{phrase}” on clue {slot}.", {
      name: playerName(view, seat),
      phrase: quoted(round.phrase),
      slot: slot + 1,
    }),
  };
}

/** The clue on which right and wrong guesses were most evenly laid. */
function splitting(rounds: Round[], view: View): Award | undefined {
  const guesses = guessesIn(rounds);
  const [split] = guesses
    .filter(({ correct }) => correct)
    .map(({ round, slot }) => {
      const onIt = guesses.filter((guess) => guess.round === round && guess.slot === slot);
      const right = onIt.filter(({ correct }) => correct).length;
      return { round, slot, right, wrong: onIt.length - right };
    })
    .sort((a, b) => Math.min(b.right, b.wrong) - Math.min(a.right, a.wrong));
  if (!split?.wrong) return;
  const { round, slot, right, wrong } = split;
  const clue = round.clues.find((each, n) => ("clue" in each ? each.clue : n) === slot);
  return {
    title: t("The clue that split the table"),
    seat: round.cluegiver,
    text: t("“{clue}”, by {name}: {right} right, {wrong} wrong.", {
      clue: quoted(clue?.text),
      name: playerName(view, round.cluegiver),
      right,
      wrong,
    }),
  };
}

function bestAim(rounds: Round[], view: View): Award | undefined {
  const best = leader(
    rounds.flatMap((round) => ("hit" in round && round.hit ? round.cluegiver : [])),
  );
  if (!best) return;
  return {
    title: t("Best aim"),
    seat: best.seat,
    text: t("{count, plural, one {{name} hit # target.} other {{name} hit # targets.}}", {
      name: playerName(view, best.seat),
      count: best.count,
    }),
  };
}

function mostRight(rounds: Round[], view: View): Award | undefined {
  const best = leader(guessesIn(rounds).flatMap(({ seat, correct }) => (correct ? seat : [])));
  if (!best) return;
  return {
    title: t("Most right guesses"),
    seat: best.seat,
    text: t("{count, plural, one {{name} got # phrase.} other {{name} got # phrases.}}", {
      name: playerName(view, best.seat),
      count: best.count,
    }),
  };
}

function boldest(rounds: Round[], view: View): Award | undefined {
  const guess = soonest(guessesIn(rounds).filter(({ correct }) => !correct));
  if (!guess) return;
  return {
    title: t("Boldest miss"),
    seat: guess.seat,
    text: t("{name} said “{guess}” for “{phrase}”.", {
      name: playerName(view, guess.seat),
      guess: quoted(guess.text),
      phrase: quoted(guess.round.phrase),
    }),
  };
}
