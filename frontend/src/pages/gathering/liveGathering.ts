import { useEffect, useState } from "preact/hooks";
import type { Answer, Eyes, Gathering, GatheringOrder, GatheringView } from "../../api/types";
import { me } from "../../app/session";
import { GatheringSocket } from "../../live/gatheringSocket";
import { toast } from "../../ui/Toasts";
import { refreshNotices } from "../safety/noticeStore";

/** What each part of a gathering's page is given. */
export interface LiveGathering {
  id: string;
  code: string;
  view: GatheringView;
  socket: GatheringSocket;
  /** Sends an order, and shows a refusal as a toast. */
  send: (order: GatheringOrder) => Promise<Answer>;
}

export function useLiveGathering(gathering: Gathering, eyes: Eyes = "me"): LiveGathering {
  const [socket] = useState(() => new GatheringSocket(gathering, eyes));
  useEffect(() => socket.start(), []);
  useEffect(
    () =>
      socket.listen(({ type }) => (type === "notice" || type === "closing") && refreshNotices()),
    [],
  );
  async function send(order: GatheringOrder) {
    const answer = await socket.send(order);
    if (!answer.accepted) toast(answer.detail);
    return answer;
  }
  return { id: gathering.id, code: gathering.code, view: socket.update.value.view, socket, send };
}

export const may = (view: GatheringView, type: GatheringOrder["type"]) =>
  view.actions.some((action) => action.type === type);

export const myMembership = (view: GatheringView) =>
  view.members.find(({ player }) => player === me.value?.id);

/** The viewer's table, while its game is being played. */
export function myTable(view: GatheringView): string | null {
  const table = view.status === "playing" && myMembership(view)?.table;
  return table && !view.scored.includes(table) ? table : null;
}
