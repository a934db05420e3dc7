import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { getTable } from "../../api/client";
import { me } from "../../app/session";
import type { TableSocket } from "../../live/socket";
import type { LiveTable } from "./liveTable";

/** Follows a rematch, unless it would take the viewer to someone whom they have blocked. */
export function useRematch(
  socket: TableSocket,
  rematch: string | null,
  follow: (rematch: string) => void,
) {
  useLayoutEffect(() => {
    if (!rematch) return;
    let wanted = true;
    getTable(rematch).then(
      ({ meets_blocked, view }) => {
        const seated = view.you !== null || view.host === me.value?.id;
        if (wanted && (seated || !meets_blocked)) follow(rematch);
      },
      // It is tried again after a reconnection.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [rematch, socket.connections.value]);
}

/** Follows a rematch that is called while the page is open. Later visitors are offered a link. */
export function useNewRematch({ socket, view: { rematch } }: LiveTable, wanted = true) {
  const { route } = useLocation();
  const [calledBefore] = useState(rematch);
  useRematch(socket, wanted && !calledBefore ? rematch : null, (id) => route(`/tables/${id}`));
}
