/** The routes of the console's Site section. */

import { request } from "../../api/http";
import type * as api from "../../api/types";
import { uuid } from "../../api/uuid";
import { refreshSession } from "../../app/session";

export const changeSite = (change: api.SiteChange) =>
  request<api.Site>("PATCH", "site", { id: uuid(), ...change }).then(refreshSession);

export const setLogo = (picture: Blob | null) =>
  request<void>(picture ? "PUT" : "DELETE", "site/logo", picture ?? undefined).then(refreshSession);

export const getRules = () => request<api.SiteRules>("GET", "moderation/rules");

export const setRules = (rules: api.EditedRules) => request("PUT", "moderation/rules", rules);

export const listInvitations = () =>
  request<api.Page<api.ListedInvitation>>("GET", "site/invitations");

export const makeInvitation = (invitation: api.NewSiteInvitation) =>
  request<api.ListedInvitation>("POST", "site/invitations", invitation);

export const revokeInvitation = (id: string) => request<void>("DELETE", `site/invitations/${id}`);

export const listStaff = () => request<api.Page<api.StaffMember>>("GET", "site/roles");

export const setRole = (role: api.NewRole) => request<void>("POST", "site/roles", role);

export const makeResetLink = (asked: api.ResetLinkRequest) =>
  request<api.Link>("POST", "reset-links", asked);

export const recover = (recovery: api.Recovery) =>
  request<void>("POST", "site/recoveries", recovery);

export const listProviders = () => request<api.Page<api.ProviderSettings>>("GET", "site/providers");

export const setProvider = (id: string, provider: api.NewProvider | null) =>
  request<void>(provider ? "PUT" : "DELETE", `site/providers/${id}`, provider ?? undefined).then(
    refreshSession,
  );
