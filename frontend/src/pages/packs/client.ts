import { request } from "../../api/http";
import type * as api from "../../api/types";

const path = (id: string) => `packs/${encodeURIComponent(id)}`;

export const listOwnPacks = () => request<api.Page<api.ListedPack>>("GET", "packs");

export const listOpenedPacks = () => request<api.Page<api.OpenedPack>>("GET", "packs/shared");

/** The packs that I can host a table with: my own, then those whose links I have opened. */
export async function listPacks(): Promise<api.Page<api.ListedPack>> {
  const [own, opened] = await Promise.all([listOwnPacks(), listOpenedPacks()]);
  return { results: [...own.results, ...opened.results], next: null };
}

export const getPack = (id: string) => request<api.Pack>("GET", path(id));

export const addPack = (pack: api.NewPack) => request<api.Pack>("POST", "packs", pack);

export const replacePack = (id: string, pack: api.EditedPack) =>
  request<api.Pack>("PUT", path(id), pack);

export const deletePack = (id: string) => request<void>("DELETE", path(id));

export const sharePack = (id: string) => request<api.Link>("PUT", `${path(id)}/link`);

export const unsharePack = (id: string) => request<void>("DELETE", `${path(id)}/link`);

export const openSharedPack = (key: api.PackKey) =>
  request<api.SharedPack>("POST", "packs/shared", key);

export const copyPack = (id: string, copy: api.NewCopy) =>
  request<api.Pack>("POST", `${path(id)}/copies`, copy);

/** What the host has said about a file. The server works out whatever is left out. */
export interface ReadingChoice {
  separator?: string;
  header?: boolean;
  columns?: api.PackColumn["role"][];
}

export function previewPack(file: File, language: string, choice: ReadingChoice) {
  const form = new FormData();
  form.set("file", file);
  for (const [name, value] of Object.entries({ ...choice, language, explain: true })) {
    if (value !== undefined) form.set(name, String(value));
  }
  return request<api.PackPreview>("POST", "packs/preview", form);
}
