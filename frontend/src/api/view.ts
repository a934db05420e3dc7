/** Functions that read a table's view. */

import { isolate } from "../locales/format";
import { t } from "../locales/i18n";
import type { Action, Order, SeatView, View } from "./types";

/** The first entry of `actions` with this type, if the viewer may do it now. */
export function offered(view: View, type: Order["type"]): Action | undefined {
  return view.actions.find((action) => action.type === type);
}

/** The values that an action lists for one of its fields. */
export function choices<T>(action: Action | undefined, field: string): T[] {
  return (action?.options[field] ?? []) as T[];
}

/** A seat's name, ready to go into a sentence. */
export function nameOf(view: Pick<View, "seats">, seat: number | null | undefined): string {
  return isolate(
    view.seats[seat ?? -1]?.name ??
      t({ message: "Someone", comment: "Stands for a name that was hidden or erased." }),
  );
}

export const hasStandIn = (seat?: SeatView) => Boolean(seat?.bot && seat.player);

/** The name of whoever is really playing a seat, which is not its owner's if a bot stands in. */
export function playerName(view: Pick<View, "seats">, seat: number): string {
  const name = nameOf(view, seat);
  return hasStandIn(view.seats[seat]) ? t("{name}’s stand-in", { name }) : name;
}

/** What somebody typed, ready to go into a sentence. It is null once hidden or erased. */
export function said(text: string | null | undefined): string {
  return isolate(
    text ?? t({ message: "(hidden)", comment: "Stands for text that was hidden or erased." }),
  );
}

export function hasEnded(table: Pick<View, "status">): boolean {
  return table.status === "finished" || table.status === "abandoned";
}

/** Whether several seats are played from the viewer's device. */
export function sharesDevice({ seats, you }: View): boolean {
  const player = seats[you ?? -1]?.player;
  return Boolean(player) && seats.filter((seat) => seat.player === player).length > 1;
}

export const teamOf = (view: View, seat: number | null) => view.seats[seat ?? -1]?.team ?? null;
