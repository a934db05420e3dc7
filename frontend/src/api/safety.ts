/** The routes for a player's reports, notices, blocks, privacy settings and tokens. */

import { request } from "./http";
import type * as api from "./types";

export const report = (report: api.NewReport) => request<api.Receipt>("POST", "reports", report);

export const appeal = (sanction: string, reason: string) =>
  request<api.Receipt>("POST", "appeals", { sanction, reason });

export const listNotices = () => request<api.Page<api.PlayerNotice>>("GET", "notices");

export const markRead = (notice: number) => request<void>("POST", `notices/${notice}/read`);

export const listBlocks = () => request<api.Page<api.Present>>("GET", "me/blocks");

export const setBlocked = (player: string, blocked: boolean, consent?: api.Consent) =>
  request<void>(blocked ? "PUT" : "DELETE", `me/blocks/${player}`, consent);

export const setChildMode = (on: boolean, parent_password: string) =>
  request<api.Me>("PUT", "me/child-mode", { on, parent_password });

export const rename = (name: string, consent: api.Consent) =>
  request<api.Me>("PATCH", "me", { name, ...consent });

export const eraseMe = (erasure: api.Erasure) => request<void>("DELETE", "me", erasure);

export const getSitePages = () => request<api.SitePages>("GET", "site/pages");

export const listTokens = () => request<api.Page<api.ListedToken>>("GET", "me/tokens");

export const makeToken = (label: string, consent: api.Consent) =>
  request<api.IssuedToken>("POST", "me/tokens", { label, ...consent });

export const revokeToken = (id: string) => request<void>("DELETE", `me/tokens/${id}`);
