/** Functions and types for reading a view of The Missing Cake. */

import type {
  CakeHappening,
  CakeView,
  Order,
  Solution,
  Space,
  ToldStep,
  View,
} from "../../api/types";
import { choices, offered } from "../../api/view";
import type { Facts } from "./facts";
import { spaceNamed } from "./mansion/geometry";

export function playOf(view: View): CakeView {
  return view.play as CakeView;
}

export function latest(steps: ToldStep[], type: CakeHappening["type"]): CakeHappening | undefined {
  return steps
    .flatMap((step) => step.events)
    .findLast((event): event is CakeHappening => event.type === type);
}

/** One way to use a roll. */
export interface Option {
  order: Order;
  /** The token that it lifts, if any. */
  lifts: string | null;
  /** The viewer has looked under that token before. */
  again: boolean;
}

export interface Stop extends Option {
  space: Space;
}

export interface Options {
  /** The looks that are on offer, by token. */
  looks: Map<string, Option>;
  /**
   * The moves that are on offer, by pawn. New looks come first, so a keyboard reaches them first.
   */
  stops: Map<string, Stop[]>;
}

export const NO_OPTIONS: Options = { looks: new Map(), stops: new Map() };

export function optionsOf(facts: Facts, view: View): Options {
  const { seen } = playOf(view);
  const option = (order: Order, lifts: string | null): Option => ({
    order,
    lifts,
    again: lifts !== null && lifts in seen,
  });
  const stop = (pawn: string, to: string): Stop => {
    const space = spaceNamed(facts, to);
    const lifts = space.colour === "white" ? pawn : space.furniture;
    return { ...option({ type: "move", pawn, to }, lifts), space };
  };
  const worth = ({ lifts, again }: Option) => (lifts ? 2 : 0) - Number(again);
  const tokens = choices<string>(offered(view, "look"), "token");
  const moves = view.actions.filter((action) => action.type === "move");
  return {
    looks: new Map(tokens.map((token) => [token, option({ type: "look", token }, token)])),
    stops: new Map(
      moves.flatMap((action) =>
        choices<string>(action, "pawn").map((pawn) => [
          pawn,
          choices<string>(action, "to")
            .map((to) => stop(pawn, to))
            .sort((one, other) => worth(other) - worth(one)),
        ]),
      ),
    ),
  };
}

/** An accusation that the player is still putting together. */
export interface Draft extends Partial<Solution> {
  checking?: boolean;
}
