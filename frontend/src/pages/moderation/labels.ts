import type { Change, LogEntry } from "../../api/types";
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
  unshare: t("Take the link down"),
  announce: t("Tell the whole site"),
  claim: t("Claim"),
  resolve: t("Resolve"),
  dismiss: t("Dismiss"),
  configure: t("Change a setting"),
  withdraw: t("Take the notice down"),
  reset_link: t("Make a reset link"),
  clear_two_factor: t("Turn off two-factor login"),
  clear_child_mode: t("Turn child mode off"),
  invite: t("Make an invitation link"),
  revoke_invitation: t("Revoke an invitation"),
} satisfies Record<LogEntry["kind"], string>;

export const SETTING_NAMES = {
  guests: t("Guests can play"),
  signups: t("Anyone can sign up"),
  members_only: t("Members only"),
  spam_check: t("Check newcomers for spam"),
  name: t("The site’s name"),
  logo: t("Logo"),
  contact: t("Contact page"),
  privacy: t("Privacy page"),
  rules: t("House rules"),
  blocked_words: t("Filtered words"),
  allowed_words: t("Allowed words"),
  role: t("Role"),
  provider: t("Other ways to log in"),
} satisfies Record<Change["setting"], string>;

export const ROLE_NAMES: Record<string, string> = {
  player: t({ message: "Player", context: "role" }),
  moderator: t("Moderator"),
  administrator: t("Administrator"),
};

export const LIFT_REASONS = [t("It was a mistake"), t("A second chance")];
