/** Addresses that do one thing, and lead straight on to a table. */

import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import * as api from "../../api/client";
import type { Table } from "../../api/types";
import { uuid } from "../../api/uuid";
import { NotFound, Pending } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import { destination } from "../../app/returning";
import type { PageProps } from "../../app/routes";
import { becomeSomeone, refreshSession } from "../../app/session";
import { type GameEntry, gameEntry } from "../../games";
import { useLoad } from "../../ui/useLoad";

/** `go` is given the same id each time that it is tried. */
function OnTheWay({ go }: { go: (id: string) => Promise<Table> }) {
  const [id] = useState(uuid);
  const { path } = useLocation();
  const table = useLoad(() => go(id), []);
  if (table.problem?.code === "parent_needed") return <Redirect to={`${path}/parent`} />;
  return table.value ? <Redirect to={`/tables/${table.value.id}`} /> : <Pending load={table} />;
}

export function Join({ code }: PageProps<"code">) {
  return <OnTheWay go={() => becomeSomeone().then(() => api.acceptInvitation(code))} />;
}

export function QuickMatch({ game }: PageProps<"game">) {
  return <OnTheWay go={() => api.quickMatch(game)} />;
}

export function ClaimSeat({ secret }: PageProps<"secret">) {
  return <OnTheWay go={() => api.claimSeat(decodeURIComponent(secret))} />;
}

export function PlayNow({ game, sit = true }: PageProps<"game"> & { sit?: boolean }) {
  const { mode } = useLocation().query;
  const entry = gameEntry(game);
  return entry ? <OnTheWay go={(id) => startAmongBots(entry, id, sit, mode)} /> : <NotFound />;
}

export const WatchBots = ({ game }: PageProps<"game">) => <PlayNow game={game} sit={false} />;

/** Called again with the same `id`, it carries on from wherever it was cut off. */
async function startAmongBots(game: GameEntry, id: string, sit: boolean, mode?: string) {
  await becomeSomeone();
  const options = { timer_seconds: null, ...(mode && { mode }) };
  const table = await api.hostTable({ id, game: game.id, visibility: "private", options, sit });
  for (const level of ["sharp" as const, ...game.quickBots].slice(table.view.seats.length)) {
    await api.command(table.id, { type: "add_bot", level });
  }
  if (table.view.status === "open") await api.command(table.id, { type: "start" });
  return table;
}

export function MoveIn({ secret }: PageProps<"secret">) {
  const { url } = useLocation();
  const login = useLoad(() => api.logInByLink(secret).then(refreshSession), [secret]);
  return login.value ? <Redirect to={destination(url)} /> : <Pending load={login} />;
}
