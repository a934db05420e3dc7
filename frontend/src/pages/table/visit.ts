import { useEffect, useState } from "preact/hooks";
import { getTable } from "../../api/client";
import type { Eyes, Presence, Send, Table, ToldStep, View } from "../../api/types";
import { reloadIfOutdated } from "../../app/upgrade";
import { type LoadedGame, loadGame } from "../../games";
import { TableChat } from "../../live/chat";
import { TableSocket } from "../../live/socket";
import { toast } from "../../ui/Toasts";
import { refreshNotices } from "../safety/notices";

export interface Arrival {
  table: Table;
  game: LoadedGame;
}

export async function arriveAt(id: string, eyes: Eyes = "me"): Promise<Arrival> {
  const table = await getTable(id, eyes);
  return { table, game: await loadGame(table.view.game) };
}

/** What each part of a live table is given. */
export interface Visit {
  id: string;
  code: string;
  game: LoadedGame;
  view: View;
  version: number;
  happened: ToldStep[];
  /** Null until the server has said who is here. */
  presence: Presence | null;
  chat: TableChat;
  socket: TableSocket;
  /** A refusal is shown to the player before the answer comes back. */
  send: Send;
}

export function useVisit({ table, game }: Arrival, eyes: Eyes): Visit {
  const [socket] = useState(() => new TableSocket(table, eyes));
  const [chat] = useState(() => new TableChat(socket));
  useEffect(() => socket.start(), []);
  useEffect(() => chat.start(), []);
  useEffect(
    () =>
      socket.listen(({ type }) => (type === "notice" || type === "closing") && refreshNotices()),
    [],
  );

  // The site can have been upgraded only while the link was down.
  const links = socket.links.value;
  useEffect(() => (links > 1 ? reloadIfOutdated(socket.settled) : undefined), [links]);

  const send: Send = async (order) => {
    const answer = await socket.send(order);
    if (!answer.accepted) toast(answer.detail);
    return answer;
  };
  const { view, version, happened } = socket.update.value;
  const { id, code } = table;
  const presence = socket.presence.value;
  return { id, code, game, view, version, happened, presence, chat, socket, send };
}

/** Several seats are played from the viewer's device. */
export function sharesDevice({ seats, you }: View): boolean {
  const player = seats[you ?? -1]?.player;
  return Boolean(player) && seats.filter((seat) => seat.player === player).length > 1;
}
