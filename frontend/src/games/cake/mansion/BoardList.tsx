import type { View } from "../../../api/types";
import { nameOf } from "../../../api/view";
import { cake } from "../../../strings/en/cake";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { Art } from "../art/Art";
import "./BoardList.css";
import { type Option, type Options, playOf } from "../cakeView";
import { named, useFacts } from "../facts";
import { lookLabel, stopLabel, whereIs } from "../sentences";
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
            {where} <span class="soft">{cake.list.lookedBy(lookers)}</span>
          </p>
          {look && <Button onClick={() => onChoose(look)}>{lookLabel(facts, look)}</Button>}
          {stops && (
            <details>
              <summary>{cake.move(named(facts, token), [])}</summary>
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
    <Sheet title={cake.list.open} onClose={onClose}>
      <h3>{cake.list.pawns}</h3>
      <ul class="cake-list">
        {Object.entries(pawns).map(([pawn, space]) =>
          entry(pawn, cake.list.pawn(named(facts, pawn), whereIs(facts, spaceNamed(facts, space)))),
        )}
      </ul>
      <h3>{cake.list.furniture}</h3>
      <ul class="cake-list">
        {facts.rooms.map(({ furniture, name }) =>
          entry(furniture, cake.list.piece(named(facts, furniture), name)),
        )}
      </ul>
      <details class="cake-list">
        <summary>{cake.list.footprints}</summary>
        <ul>
          {facts.spaces.map((space) => (
            <li key={space.id}>{cake.list.leads(whereIs(facts, space), space.links)}</li>
          ))}
        </ul>
      </details>
    </Sheet>
  );
}
