export const common = {
  siteName: "Crumbtable",
  pageTitle: (page: string) => `${page} · Crumbtable`,
  close: "Close",
  cancel: "Not yet",
  tryAgain: "Try again",
  loading: "Warming the oven…",
  home: "Back to the games",
  withheld: "(hidden)",
  nameless: "Someone",
  you: "You",
  bot: "Bot",
  link: "Link",
  qrCode: "QR code of the link",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "It is selected: copy it from the menu.",
  unreachable: "The site cannot be reached. Check your connection.",
  unexpected: "Something went wrong on our side. Please try again.",
  loggedOut: "You have been logged out. Log in again first.",
  tooManyTries: "Too many tries. Wait a few minutes.",
  failedTitle: "That didn’t rise",
  offlineTitle: "You’re offline",
  notFoundTitle: "Only crumbs here",
  notFound: "There is no page at this address.",
};

const TEAMS = ["Jam", "Blueberry"];

export const teams = {
  short: (team: number) => TEAMS[team] ?? String(team + 1),
  name: (team: number): string => `Team ${teams.short(team)}`,
};
