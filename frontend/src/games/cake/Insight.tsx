import type { CakeInsight, Inquiry } from "../../api/types";
import { nameOf } from "../../api/view";
import { cakeInsight as say } from "../../strings/en/insight";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Chart } from "../../ui/Chart";
import { Rows } from "../../ui/Rows";
import type { InsightProps } from "../contract";
import { tokenName, useFacts } from "./facts";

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
        text: say.wasted(tokenName(facts, look.token)),
      })),
      ...(sure ? [{ ...sure, sign: SIGNS.sure, text: say.sure }] : []),
      ...(accusation
        ? [
            {
              ...accusation,
              sign: SIGNS[accusation.right ? "right" : "wrong"],
              text: say.accused(accusation),
            },
          ]
        : []),
    ].sort((a, b) => a.version - b.version);
  }

  return (
    <>
      <h3>{say.title}</h3>
      <Chart
        logarithmic
        label={say.title}
        levels={LEVELS}
        across={say.turn}
        series={seats.map((inquiry) => ({
          seat: inquiry.seat,
          name: view.seats[inquiry.seat]?.name ?? null,
          values: inquiry.possible,
          marks: moments(inquiry).map(({ turn, sign }) => ({ at: turn, sign })),
        }))}
        legend={Object.entries(SIGNS).map(([kind, sign]) => ({
          sign,
          meaning: say.legend[kind as keyof typeof SIGNS],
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
                  <small>{say.onTurn(turn)}</small>
                  {text}
                </p>
                <Button icon="eye" onClick={() => goTo(version, `seat:${inquiry.seat}`)}>
                  {say.look}
                </Button>
              </li>
            ))}
          </Rows>
          {!inquiry.accusation && !inquiry.sure && (
            <p>{say.leftWith(inquiry.possible.at(-1) ?? 0)}</p>
          )}
        </section>
      ))}
    </>
  );
}
