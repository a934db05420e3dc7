/** The game in sentences. Only `finding` names a base, so the rest are safe to say aloud. */

import type { CakeHappening, Happening, Solution, Space, ToldStep, View } from "../../api/types";
import { nameOf, playerName, sharesDevice } from "../../api/view";
import { capitalize, formatList } from "../../locales/format";
import { t } from "../../locales/i18n";
import type { Mark } from "./art/Art";
import type { Draft } from "./cakeView";
import { latest, type Option, playOf, type Stop } from "./cakeView";
import { type Facts, isSuspect, pieceValues, tokenValues } from "./facts";
import { areaAt, spaceNamed } from "./mansion/geometry";

export function sentence(facts: Facts, { suspect, time, drink }: Partial<Solution>): string {
  return suspect
    ? t(
        "{suspect} ate the cake at {time} with some {drink}",
        pieceValues(facts, { suspect, time, drink }),
      )
    : t("Somebody ate the cake at {time} with some {drink}", pieceValues(facts, { time, drink }));
}

/** An entry of the detective sheet, for a screen reader. */
export function markedName(name: string, mark?: Mark): string {
  if (!mark) return name;
  return mark === "crossed" ? t("{name}, crossed out", { name }) : t("{name}, ringed", { name });
}

export function finding(facts: Facts, token: string, base: string): string {
  const who = pieceValues(facts, { suspect: token });
  if (base === "crumbs") return t("Crumbs! {suspect} ate the cake!", who);
  if (isSuspect(facts, token)) {
    return base === "blank"
      ? t("No crumbs, so it wasn’t {suspect}.", who)
      : t(
          "It wasn’t {suspect}, and it wasn’t at {time}.",
          pieceValues(facts, { suspect: token, time: base }),
        );
  }
  return base === "blank"
    ? t("Nothing here but dust.")
    : capitalize(t("{drink}! So that wasn’t the drink.", pieceValues(facts, { drink: base })));
}

/** The values for a message about a footprint. */
export function placeValues(facts: Facts, space: Space) {
  const { id, name } = areaAt(facts, space) ?? {
    id: "corridor",
    name: t({ message: "corridor", comment: "Used like a room’s name, as {area}." }),
  };
  return { colour: space.colour, footprint: space.id.toUpperCase(), area: name, areaId: id };
}

export function lookLabel(facts: Facts, { lifts, again }: Option): string {
  if (!lifts) return t("Just walk");
  const token = tokenValues(facts, lifts);
  return again
    ? t(
        "{kind, select, furniture {Look under the {token} again} other {Look under {token} again}}",
        token,
      )
    : t("{kind, select, furniture {Look under the {token}} other {Look under {token}}}", token);
}

export function stopLabel(facts: Facts, stop: Stop): string {
  return t(
    {
      message:
        "{colour, select, yellow {{action}: yellow footprint {footprint} in the {area}} white {{action}: white footprint {footprint} in the {area}} other {{action}: black footprint {footprint} in the {area}}}",
      comment: "{action} is a label such as “Look under the piano” or “Just walk”.",
    },
    { action: lookLabel(facts, stop), ...placeValues(facts, stop.space) },
  );
}

/** `newLooks` are the tokens that moving this pawn could lift for the first time. */
export function moveLabel(facts: Facts, id: string, newLooks: string[]): string {
  const pawn = pieceValues(facts, { pawn: id });
  if (!newLooks.length) return t("Move {pawn}", pawn);
  const tokens = newLooks.map((token) =>
    t(
      {
        message: "{kind, select, furniture {the {token}} other {{token}}}",
        comment: "One item of {tokens} in “Move {pawn}, for a new look under {tokens}”.",
      },
      tokenValues(facts, token),
    ),
  );
  return t("Move {pawn}, for a new look under {tokens}", { ...pawn, tokens: formatList(tokens) });
}

export function prompt(facts: Facts, view: View): string {
  const { turn, phase, roll, look, out } = playOf(view);
  const token = look && tokenValues(facts, look.token);
  if (turn === view.you && view.actions.some(({ type }) => type === "accuse")) {
    if (phase === "roll") {
      return sharesDevice(view)
        ? t("Your turn, {name}! Roll the die.", { name: nameOf(view, turn) })
        : t("Your turn! Roll the die.");
    }
    if (phase === "look") {
      return roll === "yellow"
        ? t("Yellow! Tap some furniture to look under it.")
        : t("White! Tap a pawn to look under it.");
    }
    if (phase === "move") {
      return t("You rolled {steps}. Tap a pawn, then a glowing footprint.", {
        steps: Number(roll),
      });
    }
    return token
      ? t("Have a secret look, then put it back.")
      : t("Nothing to look under here. End your turn.");
  }

  const name = nameOf(view, turn);
  const lines = {
    roll: t("{name} is about to roll.", { name }),
    look:
      roll === "yellow"
        ? t("{name} rolled yellow and is picking some furniture.", { name })
        : t("{name} rolled white and is picking a pawn.", { name }),
    move: t("{name} rolled {steps} and is moving a pawn.", { name, steps: Number(roll) }),
    end_turn: token
      ? t(
          "{kind, select, furniture {{name} is looking under the {token}.} other {{name} is looking under {token}.}}",
          { name, ...token },
        )
      : t("{name} has nothing to look under.", { name }),
    over: t("{name} has nothing to look under.", { name }),
  };
  return view.you !== null && out.includes(view.you)
    ? t(
        {
          message: "You’re out. {prompt}",
          comment: "{prompt} is a whole sentence about another player’s turn.",
        },
        { prompt: lines[phase] },
      )
    : lines[phase];
}

export function tell(facts: Facts, happening: Happening, view: View): string | null {
  const { type, seat, roll, pawn, path, token, accusation } = happening as CakeHappening;
  const name = nameOf(view, seat);
  const end = path?.at(-1);
  if (type === "die_rolled" && roll) {
    return t(
      "{face, select, yellow {{name} rolled yellow.} white {{name} rolled white.} other {{name} rolled {face}.}}",
      { name, face: roll },
    );
  }
  if (type === "pawn_moved" && pawn && end) {
    const space = spaceNamed(facts, end);
    return t(
      "{colour, select, yellow {{name} walked {pawn} to a yellow footprint in the {area}.} white {{name} walked {pawn} to a white footprint in the {area}.} other {{name} walked {pawn} to a black footprint in the {area}.}}",
      { name, ...pieceValues(facts, { pawn }), ...placeValues(facts, space) },
    );
  }
  // The story never names a base, even for the looker, because it cannot be hidden as the sheet
  // can.
  if (type === "looked" && token) {
    return t(
      "{kind, select, furniture {{name} looked under the {token}.} other {{name} looked under {token}.}}",
      { name, ...tokenValues(facts, token) },
    );
  }
  if (type === "accused" && accusation) {
    const values = { name, accusation: sentence(facts, accusation) };
    return accusation.right
      ? t("{name} said “{accusation}”, and was right!", values)
      : t("{name} said “{accusation}”, and was wrong.", values);
  }
  return null;
}

/**
 * The text to read aloud. It leaves out a draft accusation, which would reveal the player's sheet.
 */
export function narration(
  facts: Facts,
  view: View,
  draft: Draft | null,
  repeat: Option | null,
): string {
  if (draft) {
    return draft.checking
      ? `${t("Are you sure?")} ${t("If all three are right, you win. If any part is wrong, you’re out.")}`
      : t("Who ate the cake? Pick somebody, a clock and a drink.");
  }
  if (repeat) return t("You’ve looked there!");
  return prompt(facts, view);
}

/** Who has accused whom, who is out and who has won. */
export function news(facts: Facts, step: ToldStep, view: View): string | null {
  const accusation = latest([step], "accused")?.accusation;
  const finished = step.events.some(({ type }) => type === "game_finished");
  const winner = finished ? view.result?.winners[0] : undefined;
  const { solution } = playOf(view);
  const lines: string[] = [];
  if (accusation) {
    const name = playerName(view, accusation.seat);
    lines.push(t("{name} says: {accusation}.", { name, accusation: sentence(facts, accusation) }));
    lines.push(
      accusation.right ? t("That’s right!") : t("That’s wrong, so {name} is out.", { name }),
    );
  }
  if (winner !== undefined) {
    lines.push(
      t("{count, plural, one {{names} wins!} other {{names} win!}}", {
        count: 1,
        names: playerName(view, winner),
      }),
    );
    if (solution && !accusation?.right) lines.push(sentence(facts, solution));
  }
  return lines.join(" ") || null;
}
