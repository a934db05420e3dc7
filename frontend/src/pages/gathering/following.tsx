/** Takes a member to their seat when a round starts, and back when it is cut short or all is over. */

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
  return value ? (
    <Follower gathering={value} table={id} stopped={!view.result?.winners.length} />
  ) : null;
}

interface Props {
  gathering: Gathering;
  table: string;
  /** The game has no ending of its own to look at. */
  stopped: boolean;
}

function Follower({ gathering, table, stopped }: Props) {
  const { route } = useLocation();
  const { id, view } = useLiveGathering(gathering);
  useMoveToMySeat(view);
  const over = view.status === "finished" || (stopped && view.status === "open");
  useEffect(() => {
    if (!over || takenTo.value !== table) return;
    takenTo.value = null;
    route(`/gatherings/${id}`);
  }, [over]);
  return null;
}
