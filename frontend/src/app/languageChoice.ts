/**
 * The language that overrides the browser's: the account's, or else the one chosen on this device.
 *
 * It is kept in Django's language cookie, from which the server chooses the page's language.
 */

import { request } from "../api/http";
import type { Me } from "../api/types";
import { activeLocale } from "../locales/i18n";
import { preference } from "./preferences";

const COOKIE = "django_language";
const YEAR_SECONDS = 365 * 24 * 3600;

const onDevice = preference<string>("language", "");
/** The choice was made with nobody logged in, so the next login takes it unless it has its own. */
const unsaved = preference<boolean>("language unsaved", false);

/** A tag in lower case, as the server writes it. It is empty if the browser chooses. */
export const chosenLanguage = () => document.cookie.match(`(?:^|; )${COOKIE}=([^;]*)`)?.[1] ?? "";

const chosenAtLoad = chosenLanguage();

function setCookie(language: string) {
  const seconds = language ? YEAR_SECONDS : 0;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${COOKIE}=${language}; path=/; max-age=${seconds}; samesite=lax`;
}

const save = (language: string) => request<Me>("PATCH", "me", { language });

/** Whether a reload could bring another language. It is never so if the browser refuses cookies. */
export const languageHasChanged = () =>
  ![chosenAtLoad, activeLocale().toLowerCase()].includes(chosenLanguage());

/** Call this whenever the login may have changed. */
export async function followLogin(me: Me | null) {
  setCookie(me?.language || onDevice.value);
  if (!me || !unsaved.value) return;
  try {
    if (!me.language) await save(onDevice.value);
    unsaved.value = false;
  } catch {
    // The device still has the choice, and the next visit tries again.
  }
}

/** Reloads the page, which keeps a seat and its drafts. An empty `language` is the browser's. */
export async function chooseLanguage(language: string, me: Me | null) {
  if (me) await save(language);
  onDevice.value = language;
  unsaved.value = !me && language !== "";
  setCookie(language);
  location.reload();
}
