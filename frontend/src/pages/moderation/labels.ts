import type { LogEntry } from "../../api/types";
import { t } from "../../locales/i18n";

export const ACTION_NAMES = {
  warn: t("Warn"),
  mute: t("Mute"),
  ban: t("Ban"),
  lift: t({ message: "Lift", comment: "End a mute or a ban early." }),
  hide: t("Hide"),
  restore: t("Restore"),
  reset_name: t("Reset the name"),
  remove: t({ message: "Remove", comment: "Remove a player from a table." }),
  stop: t("Stop the table"),
  announce: t("Tell the whole site"),
  claim: t("Claim"),
  resolve: t("Resolve"),
  dismiss: t("Dismiss"),
  configure: t({ message: "Change", comment: "In the audit log: the site’s rules were changed." }),
} satisfies Record<LogEntry["kind"], string>;

export const LIFT_REASONS = [t("It was a mistake"), t("A second chance")];
