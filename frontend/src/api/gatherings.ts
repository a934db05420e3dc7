/** The routes of gatherings. Their commands go through `GatheringSocket`. */

import { ownLanguage } from "../locales/languageNames";
import { everyPage } from "./client";
import { request } from "./http";
import type * as api from "./types";

/** A gathering's code is one letter longer than a table's. */
export const isGatheringCode = (code: string) => code.replace(/[^\p{L}\p{N}]/gu, "").length === 7;

export const openGathering = (gathering: api.NewGathering) =>
  request<api.Gathering>("POST", "gatherings", { language: ownLanguage(), ...gathering });

export const enterGathering = (code: string, entry: api.GatheringEntry = {}) =>
  request<api.Gathering>("POST", `gathering-codes/${encodeURIComponent(code)}`, entry);

export const getGathering = (id: string, eyes: api.Eyes = "me") =>
  request<api.Gathering>("GET", `gatherings/${encodeURIComponent(id)}?as=${eyes}`);

export const listGatherings = (filters: Record<string, string> = {}) =>
  request<api.Page<api.ListedGathering>>("GET", `gatherings?${new URLSearchParams(filters)}`);

export const listRounds = (id: string) => everyPage<api.GatheringRound>(`gatherings/${id}/rounds`);
