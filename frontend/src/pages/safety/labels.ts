import type { ListedSanction, PlayerNotice } from "../../api/types";
import { said } from "../../api/view";
import { me } from "../../app/session";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";

export const NOTICE_TITLES = {
  warn: t("A warning from the moderators"),
  mute: t("You are muted"),
  ban: t("You are banned"),
  lift: t("A sanction was lifted"),
  reset_name: t("Your name was reset. Choose another on your account page"),
  remove: t("A moderator removed you from a table"),
  stop: t("A moderator stopped your table"),
  unshare: t("A moderator took down the link to your pack"),
  announce: t("A notice for everyone"),
  report_upheld: t("A moderator has acted on your report. Thank you."),
  report_dismissed: t("A moderator looked at your report, and found no rule broken."),
  appeal_refused: t("Your appeal was not granted"),
  clear_two_factor: t("An administrator turned off your two-factor login"),
  clear_child_mode: t("An administrator turned off child mode"),
} satisfies Record<PlayerNotice["kind"], string>;

const LIFTED: Record<string, string> = {
  warn: t("A warning was withdrawn"),
  mute: t("A mute was lifted"),
  ban: t("A ban was lifted"),
};

/** A notice's title, which speaks of a mute or a ban in the present only while it is in force. */
export function titleOf({ kind, sanction, report }: PlayerNotice): string {
  if (kind === "lift" && sanction?.kind === "ban" && me.value?.banned_until) {
    return t("One ban was lifted, but you are still banned");
  }
  if (kind === "lift" && sanction?.kind === "mute" && me.value?.muted_until) {
    return t("One mute was lifted, but you are still muted");
  }
  if (sanction && kind === "lift") return LIFTED[sanction.kind] ?? NOTICE_TITLES.lift;
  if (sanction && !sanction.in_force && kind === "mute") return t("You were muted");
  if (sanction && !sanction.in_force && kind === "ban") return t("You were banned");
  if (!report?.name) return NOTICE_TITLES[kind];
  const name = said(report.name);
  return kind === "report_upheld"
    ? t("A moderator has acted on your report about {name}. Thank you.", { name })
    : t("A moderator looked at your report about {name}, and found no rule broken.", { name });
}

export function describeSanction({ kind, until }: Pick<ListedSanction, "kind" | "until">): string {
  const time = until && formatTime(until);
  if (kind === "warn") return t("Warned");
  if (kind === "mute") return time ? t("Muted until {time}", { time }) : t("Muted for good");
  return time ? t("Banned until {time}", { time }) : t("Banned for good");
}

/** The mute and the ban that hold now. The server writes "for good" as a time in the year 9999. */
export function inForce(standing: { muted_until: string | null; banned_until: string | null }) {
  const ends = { ban: standing.banned_until, mute: standing.muted_until };
  return (["ban", "mute"] as const).flatMap((kind) => {
    const end = ends[kind];
    return end ? describeSanction({ kind, until: end.startsWith("9999") ? null : end }) : [];
  });
}
