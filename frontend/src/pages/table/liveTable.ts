import { useEffect, useState } from "preact/hooks";
import { getTable } from "../../api/client";
import { getLastVisit } from "../../api/notifications";
import type {
  Eyes,
  Frame,
  LastVisit,
  Presence,
  Send,
  Table,
  ToldStep,
  View,
} from "../../api/types";
import { reloadIfOutdated } from "../../app/reloadIfOutdated";
import { me, refreshSession } from "../../app/session";
import type { LoadedGame } from "../../games/contract";
import { loadGame } from "../../games/registry";
import { TableChat } from "../../live/chat";
import { TableSocket } from "../../live/socket";
import { toast } from "../../ui/Toasts";
import { refreshNotices } from "../safety/noticeStore";

export interface LoadedTable {
  table: Table;
  game: LoadedGame;
  /** For a player of a correspondence game that has started. */
  lastVisit: LastVisit | null;
}

export async function loadTable(id: string, eyes: Eyes = "me"): Promise<LoadedTable> {
  const table = await getTable(id, eyes);
  const returning =
    table.view.options.correspondence && table.view.you !== null && table.view.status !== "open";
  const [game, lastVisit] = await Promise.all([
    loadGame(table.view.game),
    returning ? getLastVisit(id) : null,
  ]);
  return { table, game, lastVisit };
}

/** What each part of a live table is given. */
export interface LiveTable {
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
  /** Sends an order, and shows a refusal as a toast. */
  send: Send;
}

export function useLiveTable({ table, game }: LoadedTable, eyes: Eyes): LiveTable {
  const [socket] = useState(() => new TableSocket(table, eyes));
  const [chat] = useState(() => new TableChat(socket));
  useEffect(() => socket.start(), []);
  useEffect(() => chat.start(), []);
  useEffect(
    () =>
      socket.listen(({ type }) => (type === "notice" || type === "closing") && refreshNotices()),
    [],
  );

  useEffect(() => socket.listen((frame) => void checkLogin(frame, eyes)), []);

  // An upgrade restarts the server, so a new build is looked for only after a reconnection.
  const connections = socket.connections.value;
  useEffect(() => (connections > 1 ? reloadIfOutdated(socket.settled) : undefined), [connections]);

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

/**
 * The server closes a socket whose login has ended. A page that was offline meanwhile notices only
 * that its player's seat is no longer marked as theirs.
 */
async function checkLogin(frame: Frame, eyes: Eyes) {
  const view = frame.type === "update" && eyes === "me" ? frame.view : null;
  const seatLost =
    view?.you === null && view.seats.some((s) => !s.bot && s.player === me.value?.id);
  if (
    seatLost ||
    (frame.type === "closing" && ["login_changed", "members_only"].includes(frame.code))
  ) {
    await refreshSession().catch(() => {});
  }
}

/** A child's private table is closed to everyone else until a parent approves it. */
export const awaitsParent = ({ socket, view }: LiveTable) =>
  socket.table.may_not_invite && (socket.table.sheltered || view.host === me.value?.id);

/** A shared device shows a spectator's view between turns, but is not watching. */
export const isWatching = ({ socket }: LiveTable) => socket.update.value.view.you === null;
