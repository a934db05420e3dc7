/** django-allauth's headless routes. Each rejects with a `Problem` that names the field at fault. */

import { common } from "../strings/en/common";
import { exchange, Problem } from "./http";

async function allauth(method: string, path: string, body?: object, fine: number[] = []) {
  const response = await exchange(method, `/auth/browser/v1/${path}`, body);
  if (response.ok || fine.includes(response.status)) return;
  const error = (await response.json().catch(() => null))?.errors?.[0];
  const fallback = { 401: common.loggedOut, 429: common.tooManyTries }[response.status];
  const message = error?.message ?? fallback ?? common.unexpected;
  throw new Problem(response.status, error?.code ?? "unexpected", message, error?.param);
}

// allauth answers 409 if another tab has logged in already, and 401 whenever nobody is logged in.

export const signUp = (username: string, password: string, email: string) =>
  allauth("POST", "auth/signup", { username, password, ...(email && { email }) }, [409]);

export const logIn = (username: string, password: string) =>
  allauth("POST", "auth/login", { username, password }, [409]);

export const logOut = () => allauth("DELETE", "auth/session", undefined, [401]);

export const changePassword = (current_password: string, new_password: string) =>
  allauth("POST", "account/password/change", { current_password, new_password });

export const askForReset = (email: string) => allauth("POST", "auth/password/request", { email });

export const resetPassword = (key: string, password: string) =>
  allauth("POST", "auth/password/reset", { key, password }, [401]);

/** An address that has been confirmed gives way only once the new one is confirmed too. */
export async function changeEmail(email: string) {
  await allauth("POST", "account/email", { email });
  await allauth("PATCH", "account/email", { email, primary: true }, [400]);
}

export const confirmEmail = (key: string) => allauth("POST", "auth/email/verify", { key }, [401]);
