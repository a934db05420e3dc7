/** The routes for finished games: insight, exported files, profiles and leaderboards. */

import { request } from "./http";
import type * as api from "./types";

export const getInsight = (table: string) => request<api.Insight>("GET", `tables/${table}/insight`);

export const openExport = (file: Blob, perspective: string) =>
  request<api.OpenedExport>("POST", `replays?${new URLSearchParams({ as: perspective })}`, file);

export const getExportKey = () => request<api.ExportKey>("GET", "export-key");

export const getProfile = (id: string) =>
  request<api.Profile>("GET", `players/${encodeURIComponent(id)}`);

export const getLeaders = (game: string, mode: string) =>
  request<api.Page<api.Leader>>("GET", `leaderboards/${game}${mode && `?mode=${mode}`}`);
