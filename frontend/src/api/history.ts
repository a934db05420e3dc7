/** The routes for finished games: insight, exported files, profiles and leaderboards. */

import { replayAt } from "./client";
import { request } from "./http";
import type * as api from "./types";

export const getInsight = (table: string) => request<api.Insight>("GET", `tables/${table}/insight`);

export const showReplay = (table: string, showing: api.Showing) =>
  request<void>("PUT", `tables/${table}/viewing`, showing);

export const stopShowing = (table: string) => request<void>("DELETE", `tables/${table}/viewing`);

export const getReplayLink = (table: string) =>
  request<api.MyReplayLink>("GET", `tables/${table}/replay-link`);

export const makeReplayLink = (table: string, consent: api.Consent) =>
  request<api.MyReplayLink>("PUT", `tables/${table}/replay-link`, consent);

export const withdrawReplayLink = (table: string) =>
  request<void>("DELETE", `tables/${table}/replay-link`);

const sharedPath = (key: string) => `shared-games/${encodeURIComponent(key)}`;

export const getSharedGame = (key: string) => request<api.SharedGame>("GET", sharedPath(key));

export const getSharedReplay = (key: string, perspective: string) =>
  replayAt(sharedPath(key), perspective);

export const getSharedInsight = (key: string) =>
  request<api.Insight>("GET", `${sharedPath(key)}/insight`);

export const openExport = (file: Blob, perspective: string) =>
  request<api.OpenedExport>("POST", `replays?${new URLSearchParams({ as: perspective })}`, file);

export const getExportKey = () => request<api.ExportKey>("GET", "export-key");

export const getProfile = (id: string) =>
  request<api.Profile>("GET", `players/${encodeURIComponent(id)}`);

export const getLeaders = (game: string, mode: string) =>
  request<api.Page<api.Leader>>("GET", `leaderboards/${game}${mode && `?mode=${mode}`}`);
