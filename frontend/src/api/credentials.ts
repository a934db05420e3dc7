/** The site's own routes for the ways into an account, and for becoming a member. */

import { request } from "./http";
import type * as api from "./types";

export const getCredentials = () => request<api.Credentials>("GET", "me/credentials");

export const setEmail = (email: string, consent: api.Consent) =>
  request<api.Credentials>("PUT", "me/email", { email, ...consent });

export const removeEmail = (consent: api.Consent) =>
  request<api.Credentials>("DELETE", "me/email", consent);

export const makeDeviceLink = (consent: api.Consent) =>
  request<api.Link>("POST", "device-links", consent);

/** Leaves the site for the provider's page. */
export async function goToProvider(login: api.ProviderLogin) {
  location.assign((await request<api.Link>("POST", "provider-logins", login)).url);
}

export const unlinkProvider = (id: string, consent: api.Consent) =>
  request<api.Credentials>("DELETE", `me/providers/${id}`, consent);

export const openInvitation = (key: string) => request<void>("POST", "sign-up/invitation", { key });

export const makeGuestKey = () => request<api.GuestKey>("POST", "me/guest-keys");

export const takeGuestGames = (key: string, consent: api.Consent) =>
  request<void>("POST", "me/guest-games", { key, ...consent });
