import type { CakeInsight, Gamble, Inquiry } from "../../api/types";
import { nameOf } from "../../api/view";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Chart } from "../../ui/Chart";
import { Rows } from "../../ui/Rows";
import type { InsightProps } from "../contract";
import { tokenValues, useFacts } from "./facts";

const LEGEND = {
  sure: t("Could be sure"),
  wasted: t("Wasted look"),
  right: t("Right accusation"),
  wrong: t("Wrong accusation"),
};

const LEVELS = [1, 5, 25, 150];
const SIGNS = { sure: "★", wasted: "~", right: "✓", wrong: "✕" };

export function Insight({ insight, view, goTo }: InsightProps) {
  const { seats } = insight as CakeInsight;
  const facts = useFacts();

  function moments({ sure, wasted, accusation }: Inquiry) {
    return [
      ...wasted.map((look) => ({
        ...look,
        sign: SIGNS.wasted,
        text: t(
          "{kind, select, furniture {Looked under the {token}, which could tell them nothing new.} other {Looked under {token}, which could tell them nothing new.}}",
          tokenValues(facts, look.token),
        ),
      })),
      ...(sure ? [{ ...sure, sign: SIGNS.sure, text: t("Had seen enough to be sure.") }] : []),
      ...(accusation
        ? [
            {
              ...accusation,
              sign: SIGNS[accusation.right ? "right" : "wrong"],
              text: judgeAccusation(accusation),
            },
          ]
        : []),
    ].sort((a, b) => a.version - b.version);
  }

  return (
    <>
      <h3>{t("How many answers could each detective still believe?")}</h3>
      <Chart
        logarithmic
        label={t("How many answers could each detective still believe?")}
        levels={LEVELS}
        across={t({ message: "Turn", comment: "A turn of the game, on a chart’s axis." })}
        series={seats.map((inquiry) => ({
          seat: inquiry.seat,
          name: view.seats[inquiry.seat]?.name ?? null,
          values: inquiry.possible,
          marks: moments(inquiry).map(({ turn, sign }) => ({ at: turn, sign })),
        }))}
        legend={Object.entries(SIGNS).map(([kind, sign]) => ({
          sign,
          meaning: LEGEND[kind as keyof typeof SIGNS],
        }))}
      />
      {seats.map((inquiry) => (
        <section key={inquiry.seat}>
          <h3 class="row">
            <Avatar seat={view.seats[inquiry.seat] ?? { seat: inquiry.seat, name: null }} />
            {nameOf(view, inquiry.seat)}
          </h3>
          <Rows>
            {moments(inquiry).map(({ version, turn, text }) => (
              <li key={`${version} ${text}`}>
                <p>
                  <small>{t("Turn {turn}", { turn })}</small>
                  {text}
                </p>
                <Button icon="eye" onClick={() => goTo(version, `seat:${inquiry.seat}`)}>
                  {t("See it")}
                </Button>
              </li>
            ))}
          </Rows>
          {!inquiry.accusation && !inquiry.sure && (
            <p>
              {t(
                "{count, plural, one {Ended with # answer still open.} other {Ended with # answers still open.}}",
                { count: inquiry.possible.at(-1) ?? 0 },
              )}
            </p>
          )}
        </section>
      ))}
    </>
  );
}

function judgeAccusation({ possible, fitted, right }: Gamble): string {
  if (!fitted) return t("Accused, though what they had seen ruled it out.");
  if (possible === 1) return t("Accused with certainty, and was right.");
  return right
    ? t("Gambled at 1 in {possible}, and was right.", { possible })
    : t("Gambled at 1 in {possible}, and was wrong.", { possible });
}
