/** The routes for friends, and for inviting them. */

import { request } from "./http";
import type * as api from "./types";

export const listFriends = () => request<api.Page<api.Friend>>("GET", "me/friends");

export const listFriendRequests = () =>
  request<api.Page<api.FriendRequest>>("GET", "me/friend-requests");

export const befriend = (player: string, consent: api.Consent) =>
  request<void>("PUT", `me/friends/${encodeURIComponent(player)}`, consent);

export const unfriend = (player: string) => request<void>("DELETE", `me/friends/${player}`);

export const getOnlineStatus = () => request<api.OnlineStatus>("GET", "me/online-status");

export const setOnlineStatus = (hidden: boolean) =>
  request<api.OnlineStatus>("PUT", "me/online-status", { hidden });

/** `to` is `tables/ID` or `gatherings/ID`. */
export const invite = (to: string, player: string, consent: api.Consent) =>
  request<void>("POST", `${to}/invites`, { player, ...consent });
