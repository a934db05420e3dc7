/** Pages that join or open a table, and then redirect to it. */

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import * as api from "../../api/client";
import type { Table } from "../../api/types";
import { uuid } from "../../api/uuid";
import { NotFound, Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { Redirect } from "../../app/Redirect";
import { ensureLogin } from "../../app/session";
import type { GameEntry } from "../../games/contract";
import { gameEntry } from "../../games/registry";
import { useLoad } from "../../ui/useLoad";
import { TablesToLeave } from "../hosting/TablesToLeave";

/** A retry calls `go` with the same id. */
function RedirectToTable({ go }: { go: (id: string) => Promise<Table> }) {
  const [id] = useState(uuid);
  const { path } = useLocation();
  const table = useLoad(() => go(id), []);
  if (table.problem?.code === "parent_needed") return <Redirect to={`${path}/parent`} />;
  if (table.value) return <Redirect to={`/tables/${table.value.id}`} />;
  return (
    <>
      <Pending load={table} />
      <TablesToLeave problem={table.problem} />
    </>
  );
}

export function Join({ code }: PageProps<"code">) {
  return <RedirectToTable go={() => ensureLogin().then(() => api.acceptInvitation(code))} />;
}

export function QuickMatch({ game }: PageProps<"game">) {
  return <RedirectToTable go={() => api.quickMatch(game)} />;
}

export function ClaimSeat({ secret }: PageProps<"secret">) {
  return <RedirectToTable go={() => api.claimSeat(decodeURIComponent(secret))} />;
}

export function PlayNow({ game, sit = true }: PageProps<"game"> & { sit?: boolean }) {
  const { mode } = useLocation().query;
  const entry = gameEntry(game);
  return entry ? (
    <RedirectToTable go={(id) => startAmongBots(entry, id, sit, mode)} />
  ) : (
    <NotFound />
  );
}

export const WatchBots = ({ game }: PageProps<"game">) => <PlayNow game={game} sit={false} />;

/** If it fails partway, calling it again with the same `id` finishes the same table. */
async function startAmongBots(game: GameEntry, id: string, sit: boolean, mode?: string) {
  await ensureLogin();
  const options = { timer_seconds: null, ...(mode && { mode }) };
  const table = await api.hostTable({ id, game: game.id, visibility: "private", options, sit });
  for (const level of ["sharp" as const, ...game.quickBots].slice(table.view.seats.length)) {
    await api.command(table.id, { type: "add_bot", level });
  }
  if (table.view.status === "open") await api.command(table.id, { type: "start" });
  return table;
}
