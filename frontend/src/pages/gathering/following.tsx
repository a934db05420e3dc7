/** Takes a member to their seat when a round starts, and to the podium at the end. */

import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { getGathering } from "../../api/gatherings";
import type { Gathering, GatheringView } from "../../api/types";
import { hasEnded } from "../../api/view";
import { stored } from "../../app/stored";
import { useLoad } from "../../ui/useLoad";
import type { LiveTable } from "../table/liveTable";
import { myTable, useLiveGathering } from "./liveGathering";

/** Each move is made once, so that a member can go back to the standings in mid-round. */
const takenTo = stored<string | null>("sessionStorage", "taken to", null);

export function useMoveToMySeat(view: GatheringView) {
  const { route } = useLocation();
  const table = myTable(view);
  useEffect(() => {
    if (!table || takenTo.value === table) return;
    takenTo.value = table;
    route(`/tables/${table}`);
  }, [table]);
}

/** For a table's page. Until its game ends, the table's own socket says all that matters. */
export function FollowGathering({ id, view, socket }: LiveTable) {
  const wanted = hasEnded(view) ? view.gathering : null;
  const { value, problem, retry } = useLoad(
    async () => (wanted ? getGathering(wanted) : null),
    [wanted],
  );
  useEffect(() => {
    if (problem) retry();
  }, [socket.connections.value]);
  return value ? <Follower gathering={value} table={id} /> : null;
}

function Follower({ gathering, table }: { gathering: Gathering; table: string }) {
  const { route } = useLocation();
  const { id, view } = useLiveGathering(gathering);
  useMoveToMySeat(view);
  useEffect(() => {
    if (view.status !== "finished" || takenTo.value !== table) return;
    takenTo.value = null;
    route(`/gatherings/${id}`);
  }, [view.status]);
  return null;
}
