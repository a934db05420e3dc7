/** django-allauth's headless routes. Each rejects with a `Problem` that names the field at fault. */

import { t } from "../locales/i18n";
import { exchange, Problem } from "./http";
import type { Consent } from "./types";

async function allauth(method: string, path: string, body?: object, fine: number[] = []) {
  const response = await exchange(method, `/auth/browser/v1/${path}`, body);
  const answer = await response.json().catch(() => null);
  if (response.ok || fine.includes(response.status)) return answer;
  const error = answer?.errors?.[0];
  const fallback = {
    401: t("You have been logged out. Log in again first."),
    429: t("Too many tries. Wait a few minutes."),
  }[response.status];
  // A request that is refused before it reaches allauth gets one of the site's own problems.
  const message =
    error?.message ??
    fallback ??
    answer?.detail ??
    t("Something went wrong on our side. Please try again.");
  throw new Problem(
    response.status,
    error?.code ?? answer?.code ?? "unexpected",
    message,
    {},
    error?.param,
  );
}

// allauth answers 409 if another tab has logged in already, and 401 whenever nobody is logged in.

export const signUp = (username: string, password: string, email: string) =>
  allauth("POST", "auth/signup", { username, password, ...(email && { email }) }, [409]);

/** Returns false if the account also needs a two-factor code. */
export const logIn = async (username: string, password: string) =>
  (await allauth("POST", "auth/login", { username, password }, [401, 409])).status !== 401;

export const giveCode = (code: string) => allauth("POST", "auth/2fa/authenticate", { code }, [409]);

const TOTP = "account/authenticators/totp";

export const twoFactor = {
  /** Gives what an authenticator app needs. Each call makes a new key, and spoils the last. */
  async newKey() {
    const { meta } = await allauth("GET", TOTP, undefined, [404]);
    return { key: String(meta?.secret), address: String(meta?.totp_url) };
  },
  confirmPassword: (password: string) => allauth("POST", "auth/reauthenticate", { password }),
  /** Returns the recovery codes. */
  async turnOn(code: string, consent: Consent): Promise<string[]> {
    await allauth("POST", TOTP, { code, ...consent });
    return (await allauth("GET", "account/authenticators/recovery-codes")).data.unused_codes;
  },
  turnOff: (consent: Consent) => allauth("DELETE", TOTP, consent),
};

/** The name that the provider has for someone who is signing up through it, or null if nobody is. */
export async function suggestedName(): Promise<string | null> {
  const { status, data } = await allauth("GET", "auth/provider/signup", undefined, [409]);
  return status === 409 ? null : (data.user.username ?? "");
}

export const signUpThroughProvider = (username: string) =>
  allauth("POST", "auth/provider/signup", { username });

export const logOut = () => allauth("DELETE", "auth/session", undefined, [401]);

export const changePassword = (current_password: string, new_password: string, consent: Consent) =>
  allauth("POST", "account/password/change", { current_password, new_password, ...consent });

export const askForReset = (email: string) => allauth("POST", "auth/password/request", { email });

/** Returns false if the account needs a two-factor code before it is logged in. */
export const resetPassword = async (key: string, password: string, consent: Consent) =>
  (await allauth("POST", "auth/password/reset", { key, password, ...consent }, [401])).status !==
  401;

export const confirmEmail = (key: string) => allauth("POST", "auth/email/verify", { key }, [401]);
