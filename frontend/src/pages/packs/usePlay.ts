import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import { hostTable } from "../../api/client";
import { uuid } from "../../api/uuid";

/** Gives a function that opens a private table with a pack. It opens one for each `version`. */
export function usePlay(pack: string, version: unknown) {
  const { route } = useLocation();
  const id = useMemo(uuid, [pack, version]);
  return async () => {
    const options = { pack, timer_seconds: null };
    const table = await hostTable({ id, game: "breadcrumbs", options });
    route(`/tables/${table.id}`);
  };
}
