import { request } from "../../api/http";
import type * as api from "../../api/types";

const path = (id: string) => `packs/${encodeURIComponent(id)}`;

export const listPacks = () => request<api.Page<api.ListedPack>>("GET", "packs");

export const getPack = (id: string) => request<api.Pack>("GET", path(id));

export const addPack = (pack: api.NewPack) => request<api.Pack>("POST", "packs", pack);

export const replacePack = (id: string, pack: api.EditedPack) =>
  request<api.Pack>("PUT", path(id), pack);

export const deletePack = (id: string) => request<void>("DELETE", path(id));

export function previewPack(file: File) {
  const form = new FormData();
  form.set("file", file);
  return request<api.PackPreview>("POST", "packs/preview", form);
}
