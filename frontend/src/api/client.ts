/** One function for each REST route. Each rejects with a `Problem`. */

import { request } from "./http";
import type * as api from "./types";
import { uuid } from "./uuid";

export const getSite = () => request<api.Site>("GET", "site");

export const getGame = <Id extends api.Game["id"]>(id: Id) =>
  request<Extract<api.Game, { id: Id }>>("GET", `games/${id}`);

export const listTables = (filters: Record<string, string>) =>
  request<api.Page<api.ListedTable>>("GET", `tables?${new URLSearchParams(filters)}`);

export const nextPage = <T>(next: string) => request<api.Page<T>>("GET", next);

export const hostTable = (table: api.NewTable) => request<api.Table>("POST", "tables", table);

export const getTable = (id: string, eyes: api.Eyes = "me") =>
  request<api.Table>("GET", `tables/${encodeURIComponent(id)}?as=${eyes}`);

export const command = (table: string, order: api.Order) =>
  request<api.CommandedTable>("POST", `tables/${table}/commands`, { id: uuid(), ...order });

export const acceptInvitation = (code: string) =>
  request<api.Table>("POST", `invitations/${encodeURIComponent(code)}`);

export const claimSetup = (key: string) => request<api.Me>("POST", "setup", { key });

export const makeResetLink = (name: string) => request<api.Link>("POST", "reset-links", { name });

/** Every step from version `from`. `perspective` is `public`, `all` or `seat:N`. */
export async function getReplay(table: string, perspective: string, from = 1) {
  const steps: api.ReplayStep[] = [];
  const query = new URLSearchParams({ as: perspective, from: String(from) });
  let next: string | null = `tables/${encodeURIComponent(table)}/replay?${query}`;
  while (next) {
    const page: api.Page<api.ReplayStep> = await nextPage(next);
    steps.push(...page.results);
    next = page.next;
  }
  return steps;
}
