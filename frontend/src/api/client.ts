/** One function for each REST route. Each rejects with a `Problem`. */

import { ownLanguage } from "../locales/languageNames";
import { request } from "./http";
import type * as api from "./types";
import { uuid } from "./uuid";

export const getSite = () => request<api.Site>("GET", "site");

export const getGame = <Id extends api.Game["id"]>(id: Id) =>
  request<Extract<api.Game, { id: Id }>>("GET", `games/${id}`);

export const listTables = (filters: Record<string, string>) =>
  request<api.Page<api.ListedTable>>("GET", `tables?${new URLSearchParams(filters)}`);

/** The tables that someone played at or set up for others. Watching bots does not count. */
export const listGamesOf = (player: string, filters: Record<string, string> = {}) =>
  listTables({ player, bots_only: "false", ...filters });

export const nextPage = <T>(next: string) => request<api.Page<T>>("GET", next);

export const hostTable = (table: api.NewTable) =>
  request<api.Table>("POST", "tables", { language: ownLanguage(), ...table });

export const getTable = (id: string, eyes: api.Eyes = "me") =>
  request<api.Table>("GET", `tables/${encodeURIComponent(id)}?as=${eyes}`);

export const command = (table: string, order: api.Order) =>
  request<api.CommandedTable>("POST", `tables/${table}/commands`, { id: uuid(), ...order });

/** Gives the group's latest rematch, or the code's own table if that has someone whom I block. */
export const acceptInvitation = (code: string, parent_password?: string) =>
  request<api.Table>("POST", `invitations/${encodeURIComponent(code)}`, {
    parent_password,
    latest: true,
  });

export const claimSetup = (key: string) => request<api.Me>("POST", "setup", { key });

export const becomeGuest = (name: string | null) => request<api.Me>("POST", "guests", { name });

export const keepGuest = (account: api.NewAccount) =>
  request<api.Me>("POST", "me/account", account);

export const logInByLink = (key: string) => request<api.Me>("POST", "device-logins", { key });

export const quickMatch = (game: string) => request<api.Table>("POST", "quick-match", { game });

export const makeSeatLink = (table: string, seat: number) =>
  request<api.Link>("POST", `tables/${table}/seat-links`, { seat });

export const claimSeat = (key: string, parent_password?: string) =>
  request<api.Table>("POST", "seat-claims", { key, parent_password });

export const say = (table: string, message: api.NewMessage) =>
  request<api.Message>("POST", `tables/${table}/chat`, message);

export const readChat = (table: string, eyes: api.Eyes = "me") =>
  everyPage<api.Message>(`tables/${table}/chat?as=${eyes}`);

/** Every step from version `from`. `perspective` is `public`, `all` or `seat:N`. */
export const getReplay = (table: string, perspective: string, from = 1) =>
  replayAt(`tables/${encodeURIComponent(table)}`, perspective, from);

export function replayAt(path: string, perspective: string, from = 1) {
  const query = new URLSearchParams({ as: perspective, from: String(from) });
  return everyPage<api.ReplayStep>(`${path}/replay?${query}`);
}

export const getPredictions = (table: string) =>
  request<api.Predictions>("GET", `tables/${table}/predictions`);

export async function everyPage<T>(first: string): Promise<T[]> {
  const results: T[] = [];
  let next: string | null = first;
  while (next) {
    const page: api.Page<T> = await nextPage(next);
    results.push(...page.results);
    next = page.next;
  }
  return results;
}
