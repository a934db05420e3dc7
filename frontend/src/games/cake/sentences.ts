/** The game in sentences. Only `finding` names a base, so the rest are safe to say aloud. */

import type { CakeHappening, Happening, Solution, Space, View } from "../../api/types";
import { hasEnded, nameOf, sharesDevice } from "../../api/view";
import { cake } from "../../strings/en/cake";
import type { Draft } from "./cakeView";
import { type Option, playOf, type Stop } from "./cakeView";
import { type Facts, isSuspect, named, tokenName } from "./facts";
import { areaAt, spaceNamed } from "./mansion/geometry";

export function sentence(facts: Facts, { suspect, time, drink }: Partial<Solution>): string {
  const name = (id?: string) => (id ? named(facts, id) : undefined);
  return cake.sentence(name(suspect), name(time), name(drink));
}

export function finding(facts: Facts, token: string, base: string): string {
  const [who, what] = [tokenName(facts, token), named(facts, base)];
  if (base === "crumbs") return cake.found.crumbs(who);
  if (isSuspect(facts, token)) {
    return base === "blank" ? cake.found.innocent(who) : cake.found.time(who, what);
  }
  return base === "blank" ? cake.found.nothing : cake.found.drink(what);
}

function areaName(facts: Facts, space: Space): string {
  return areaAt(facts, space)?.name ?? cake.corridor;
}

export function whereIs(facts: Facts, space: Space): string {
  return cake.footprint(space.colour, space.id, areaName(facts, space));
}

export function lookLabel(facts: Facts, { lifts, again }: Option): string {
  return lifts ? cake.lookUnder(tokenName(facts, lifts), again) : cake.noLook;
}

export function stopLabel(facts: Facts, stop: Stop): string {
  return `${lookLabel(facts, stop)}: ${whereIs(facts, stop.space)}`;
}

export function prompt(facts: Facts, view: View): string {
  const { turn, phase, roll, look, out } = playOf(view);
  const token = look && tokenName(facts, look.token);
  if (turn === view.you && view.actions.some(({ type }) => type === "accuse")) {
    const { yours } = cake;
    if (phase === "roll") return yours.roll(sharesDevice(view) ? nameOf(view, turn) : undefined);
    if (phase === "look") return roll === "yellow" ? yours.yellow : yours.white;
    if (phase === "move") return yours.move(Number(roll));
    return token ? yours.putBack : yours.noLook;
  }
  const { theirs } = cake;
  const name = nameOf(view, turn);
  const lines = {
    roll: theirs.roll(name),
    look: roll === "yellow" ? theirs.yellow(name) : theirs.white(name),
    move: theirs.move(name, Number(roll)),
    end_turn: token ? theirs.looking(name, token) : theirs.noLook(name),
    over: theirs.noLook(name),
  };
  return view.you !== null && out.includes(view.you) ? cake.watching(lines[phase]) : lines[phase];
}

export function tell(facts: Facts, happening: Happening, view: View): string | null {
  const { type, seat, roll, pawn, path, token, accusation } = happening as CakeHappening;
  const name = nameOf(view, seat);
  const end = path?.at(-1);
  if (type === "die_rolled" && roll) return cake.story.rolled(name, roll);
  if (type === "pawn_moved" && pawn && end) {
    const space = spaceNamed(facts, end);
    return cake.story.moved(name, named(facts, pawn), space.colour, areaName(facts, space));
  }
  // Not even the looker's own story names the base: it does not fold away, as the sheet does.
  if (type === "looked" && token) return cake.story.looked(name, tokenName(facts, token));
  if (type === "accused" && accusation) {
    return cake.story.accused(name, sentence(facts, accusation), accusation.right);
  }
  return null;
}

/** What the voice says. It never reads out a draft, which would give the sheet away. */
export function narration(
  facts: Facts,
  view: View,
  draft: Draft | null,
  repeat: Option | null,
): string {
  const { solution } = playOf(view);
  if (hasEnded(view) && solution) return sentence(facts, solution);
  if (draft)
    return draft.checking
      ? `${cake.accusation.sure} ${cake.accusation.stakes}`
      : cake.accusation.how;
  if (repeat) return cake.again.title;
  return prompt(facts, view);
}
