import { useLayoutEffect } from "preact/hooks";
import { getTable } from "../../api/client";
import { me } from "../../app/session";
import type { TableSocket } from "../../live/socket";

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
