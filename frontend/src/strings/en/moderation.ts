import type { Line, LogEntry, PlayerFile } from "../../api/types";

const SANCTIONED: Record<string, string> = { warn: "Warned", mute: "Muted", ban: "Banned" };

export const moderation = {
  console: "Moderators’ console",
  tabs: {
    "/moderation": "Queue",
    "/moderation/find": "Find",
    "/moderation/log": "Log",
    "/moderation/site": "Site",
  },
  admin: "Admin",
  erased: "An erased account",
  older: "Older",
  nothing: "Nothing found.",

  queue: "Reports and appeals",
  show: "Show",
  statuses: { open: "Waiting", resolved: "Resolved", dismissed: "Dismissed" },
  quietTitle: "All quiet",
  quiet: "New reports will show up here by themselves.",
  open: "Open",
  appeal: "Appeal",
  reports: "Reports",
  noReports: "No reports.",
  unclaimed: "Unclaimed",
  handledBy: {
    open: (name: string) => `Claimed by ${name}`,
    resolved: (name: string) => `Resolved by ${name}`,
    dismissed: (name: string) => `Dismissed by ${name}`,
  },
  reportAbout: (name: string) => `A report about ${name}`,
  appealBy: (name: string) => `An appeal by ${name}`,
  namedThen: (name: string) => `Then called ${name}`,
  claim: "Claim",
  claimReason: "Looking into it",
  reportDecisions: {
    resolve: { label: "Resolve", usual: ["Acted on it", "Already dealt with"] },
    dismiss: { label: "Dismiss", usual: ["No rule was broken", "Not enough to go on"] },
  },
  appealDecisions: {
    resolve: { label: "Grant and lift", usual: ["It was a mistake", "A second chance"] },
    dismiss: { label: "Refuse", usual: ["The sanction was fair"] },
  },

  acts: {
    warn: "Warn",
    mute: "Mute",
    ban: "Ban",
    lift: "Lift",
    hide: "Hide",
    restore: "Restore",
    reset_name: "Reset the name",
    remove: "Remove",
    stop: "Stop the table",
    announce: "Tell the whole site",
    claim: "Claim",
    resolve: "Resolve",
    dismiss: "Dismiss",
    configure: "Change",
  } satisfies Record<LogEntry["kind"], string>,
  why: "Tap a reason to go ahead. It goes in the log.",
  howLong: "For how long?",
  hours: (hours: number | null) =>
    ({ 1: "1 hour", 24: "1 day", 168: "1 week" })[hours ?? 0] ?? "For good",
  liftReasons: ["It was a mistake", "A second chance"],

  player: "Player",
  about: (file: PlayerFile, joined: string) =>
    [
      file.role === "player" ? `Kind: ${file.kind}` : `Role: ${file.role}`,
      `Joined ${joined}`,
      file.name_hidden && "Name reset",
      file.muted_until && "Muted now",
      file.banned_until && "Banned now",
    ]
      .filter(Boolean)
      .join(" · "),
  sanction: (kind: string, until: string | null) =>
    SANCTIONED[kind] + (kind === "warn" ? "" : until ? ` until ${until}` : " for good"),
  lifted: "Lifted",

  table: "Table",
  tableState: (visibility: string, status: string) => `A ${visibility} table, ${status}.`,
  damaged: "This table’s record is damaged. Stopping it takes it out of the lists.",
  toMoment: "See that moment",
  noLines: "No text to show. A private table’s opens only with a report.",
  reported: "Reported",
  hidden: "Hidden",
  places: {
    game: "in the game",
    table: "in chat",
    team: "to their team",
    spectators: "to spectators",
  } satisfies Record<Line["place"], string>,

  find: "Find a player or a table",
  findLabel: "A name, a code or a link",
  search: "Search",
  players: "Players",
  tables: "Tables",
  liveTables: "Public tables now",
  log: "Audit log",
  logLabel: "A name, or part of a reason",
  until: (when: string) => `until ${when}`,

  site: "The site",
  notice: "Notice",
  noticeHint: "It shows on every page for a day, in place of any earlier one.",
  post: "Post it",
  announced: "Posted.",
  rulesAndWords: "Rules and the word filter",
  rules: "House rules, one a line",
  words: "More words to filter, one a line",
  whyChange: "Reason for the change",
  save: "Save",
  saved: "Saved.",
};
