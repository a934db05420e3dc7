import { request } from "../../api/http";
import type * as api from "../../api/types";

const get = <T>(path: string, query: Record<string, string> = {}) =>
  request<T>("GET", `moderation/${path}?${new URLSearchParams(query)}`);

export const listCases = (query: Record<string, string>) =>
  get<api.Page<api.ListedCase>>("reports", query);

export const getCase = (id: string) => get<api.ListedCase>(`reports/${id}`);

export const getReportedPack = (id: string) => get<api.ReportedPack>(`reports/${id}/pack`);

export const getPlayerDetails = (id: string) => get<api.PlayerFile>(`players/${id}`);

export const getTableDetails = (id: string) => get<api.TableFile>(`tables/${id}`);

export const search = (q: string) => get<api.Found>("search", { q });

export const readLog = (query: Record<string, string>) => get<api.Page<api.LogEntry>>("log", query);

/** Every moderator's action is a POST under `moderation/`. */
export const act = (path: string, body: object) => request("POST", `moderation/${path}`, body);
