import { getTable } from "../../api/client";
import type { Send, Table, ToldStep, View } from "../../api/types";
import { type LoadedGame, loadGame } from "../../games";

export interface Arrival {
  table: Table;
  game: LoadedGame;
}

export async function arriveAt(id: string): Promise<Arrival> {
  const table = await getTable(id);
  return { table, game: await loadGame(table.view.game) };
}

/** What each part of a live table is given. */
export interface Visit {
  id: string;
  code: string;
  game: LoadedGame;
  view: View;
  happened: ToldStep[];
  /** A refusal is shown to the player before the answer comes back. */
  send: Send;
  /** The server's time, in milliseconds. */
  now: () => number;
}

/** Several seats are played from the viewer's device. */
export function sharesDevice({ seats, you }: View): boolean {
  const player = seats[you ?? -1]?.player;
  return Boolean(player) && seats.filter((seat) => seat.player === player).length > 1;
}
