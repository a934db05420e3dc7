import type { PlayerNotice } from "../../api/types";
import { t } from "../../locales/i18n";

export const NOTICE_TITLES = {
  warn: t("A warning from the moderators"),
  mute: t("You are muted"),
  ban: t("You are banned"),
  lift: t("Your sanction is lifted"),
  reset_name: t("Your name was reset. Choose another on your account page"),
  remove: t("A moderator removed you from a table"),
  stop: t("A moderator stopped your table"),
  announce: t("A notice for everyone"),
  report_upheld: t("A moderator has acted on your report. Thank you."),
  report_dismissed: t("A moderator looked at your report, and found no rule broken."),
  appeal_refused: t("Your appeal was not granted"),
} satisfies Record<PlayerNotice["kind"], string>;
