/** Logging in and signing up take people back to where they were going. */

const AUTH_PAGES = /^\/(login|signup|reset)\b/;

export function withReturnTo(page: "/login" | "/signup", here: string): string {
  const next = AUTH_PAGES.test(here) ? destination(here) : here;
  return next === "/" ? page : `${page}?${new URLSearchParams({ next })}`;
}

/** The `next` address of a log-in or sign-up page. It is never on another site. */
export function destination(here: string): string {
  const next = new URLSearchParams(here.split("?")[1]).get("next") ?? "";
  return /^\/(?![/\\])\S*$/.test(next) && !AUTH_PAGES.test(next) ? next : "/";
}
