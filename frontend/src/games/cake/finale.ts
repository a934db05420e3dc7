import type { CakeInsight, Inquiry, Insight, View } from "../../api/types";
import { playerName } from "../../api/view";
import { t } from "../../locales/i18n";
import type { Award, Standing } from "../contract";
import { playOf } from "./cakeView";

export function standings(view: View): Standing[] {
  const { out } = playOf(view);
  const winners = view.result?.winners ?? [];
  const looking = view.seats.flatMap(({ seat }) =>
    winners.includes(seat) || out.includes(seat) ? [] : seat,
  );
  const solved = view.result?.reason === "solved";
  return [
    { seats: winners, note: solved ? t("Solved the case") : t("Last one left") },
    { seats: looking, note: t("Still looking") },
    { seats: out, note: t("Accused wrongly") },
  ].filter(({ seats }) => seats.length);
}

export function awards(insight: Insight, view: View): Award[] {
  const { seats } = insight as CakeInsight;
  const looks = playOf(view).looked.map((tokens) => new Set(tokens).size);

  /** Gives the award to the highest score above zero. An earlier seat wins a tie. */
  function award(
    title: string,
    score: (inquiry: Inquiry) => number | false | null | undefined,
    text: (name: string, score: number) => string,
  ): Award[] {
    const [best] = seats
      .map((inquiry) => ({ seat: inquiry.seat, points: score(inquiry) || 0 }))
      .sort((a, b) => b.points - a.points);
    return best?.points
      ? [{ title, seat: best.seat, text: text(playerName(view, best.seat), best.points) }]
      : [];
  }

  return [
    ...award(
      t("Luckiest accusation"),
      ({ accusation }) => accusation?.right && accusation.possible > 1 && accusation.possible,
      (name, possible) =>
        t("{name} was right, with a chance of 1 in {possible}.", { name, possible }),
    ),
    ...award(
      t("First to be sure"),
      ({ sure }) => sure && 1 / sure.version,
      (name) => t("{name} had seen enough to know the answer.", { name }),
    ),
    ...award(
      t("Boldest accusation"),
      ({ accusation }) =>
        accusation && !accusation.right && accusation.possible > 1 && accusation.possible,
      (name, possible) => t("{name} dared to guess among {possible} answers.", { name, possible }),
    ),
    ...award(
      t("Busiest detective"),
      ({ seat }) =>
        looks.every((count, other) => other === seat || count < (looks[seat] ?? 0)) && looks[seat],
      (name, count) =>
        t(
          "{count, plural, one {{name} looked under # thing.} other {{name} looked under # things.}}",
          { name, count },
        ),
    ),
  ];
}
