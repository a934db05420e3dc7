/** The routes for the inbox, for push and mail, and for the games that wait for me. */

import { request } from "./http";
import type * as api from "./types";

export const checkIn = () => request<api.CheckIn>("POST", "me/check-ins");

export const listNotifications = () =>
  request<api.Page<api.Notification>>("GET", "notifications?current=true");

export const readNotifications = (which: api.Reading) =>
  request<void>("POST", "notifications/read", which);

export const getChoices = () => request<api.NotificationChoices>("GET", "me/notification-choices");

export const changeChoices = (change: api.NotificationChange) =>
  request<api.NotificationChoices>("PATCH", "me/notification-choices", change);

export const subscribe = (subscription: PushSubscription) =>
  request<void>("PUT", "me/push-subscriptions", subscription.toJSON());

export const unsubscribe = ({ endpoint }: PushSubscription) =>
  request<void>("DELETE", "me/push-subscriptions", { endpoint });

export const stopMail = (key: string) =>
  request<void>("POST", `unsubscribe/${encodeURIComponent(key)}`);

export const listTurns = () => request<api.Page<api.WaitingTable>>("GET", "me/turns");

export const getLastVisit = (table: string) =>
  request<api.LastVisit>("GET", `tables/${table}/last-visit`);
