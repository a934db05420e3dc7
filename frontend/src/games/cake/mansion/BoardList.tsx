import type { View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { formatList } from "../../../locales/format";
import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { Art } from "../art/Art";
import { moveLabel } from "../sentences";
import "./BoardList.css";
import { type Option, type Options, playOf } from "../cakeView";
import { pieceValues, useFacts } from "../facts";
import { lookLabel, placeValues, stopLabel } from "../sentences";
import { spaceNamed } from "./geometry";

interface Props {
  view: View;
  options: Options;
  onChoose: (option: Option) => void;
  onClose: () => void;
}

/** The board in words, with every look and move that it offers. */
export function BoardList({ view, options, onChoose, onClose }: Props) {
  const facts = useFacts();
  const { pawns, looked } = playOf(view);
  const entry = (token: string, where: string) => {
    const look = options.looks.get(token);
    const stops = options.stops.get(token);
    const lookers = looked.flatMap((tokens, seat) =>
      tokens.includes(token) ? nameOf(view, seat) : [],
    );
    return (
      <li key={token}>
        <Art id={token} />
        <div>
          <p>
            {where}{" "}
            <span class="soft">
              {lookers.length > 0 && t("Looked under by {names}.", { names: formatList(lookers) })}
            </span>
          </p>
          {look && <Button onClick={() => onChoose(look)}>{lookLabel(facts, look)}</Button>}
          {stops && (
            <details>
              <summary>{moveLabel(facts, token, [])}</summary>
              {stops.map((stop) => (
                <Button key={stop.space.id} onClick={() => onChoose(stop)}>
                  {stopLabel(facts, stop)}
                </Button>
              ))}
            </details>
          )}
        </div>
      </li>
    );
  };
  return (
    <Sheet title={t("The board in words")} onClose={onClose}>
      <h3>{t("Pawns")}</h3>
      <ul class="cake-list">
        {Object.entries(pawns).map(([pawn, space]) =>
          entry(
            pawn,
            t(
              "{colour, select, yellow {{pawn} is on yellow footprint {footprint} in the {area}.} white {{pawn} is on white footprint {footprint} in the {area}.} other {{pawn} is on black footprint {footprint} in the {area}.}}",
              { ...pieceValues(facts, { pawn }), ...placeValues(facts, spaceNamed(facts, space)) },
            ),
          ),
        )}
      </ul>
      <h3>{t("Furniture")}</h3>
      <ul class="cake-list">
        {facts.rooms.map(({ id, furniture, name }) =>
          entry(
            furniture,
            t("The {furniture} is in the {room}.", {
              ...pieceValues(facts, { furniture }),
              room: name,
              roomId: id,
            }),
          ),
        )}
      </ul>
      <details class="cake-list">
        <summary>{t("Every footprint")}</summary>
        <ul>
          {facts.spaces.map((space) => (
            <li key={space.id}>
              {t(
                "{colour, select, yellow {Yellow footprint {footprint} in the {area} leads to {others}.} white {White footprint {footprint} in the {area} leads to {others}.} other {Black footprint {footprint} in the {area} leads to {others}.}}",
                {
                  ...placeValues(facts, space),
                  others: formatList(space.links.map((link) => link.toUpperCase())),
                },
              )}
            </li>
          ))}
        </ul>
      </details>
    </Sheet>
  );
}
