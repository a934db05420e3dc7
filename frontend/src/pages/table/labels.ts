import { t } from "../../locales/i18n";

export const CONNECTION_TROUBLE = {
  offline: t("You’re offline. Reconnecting…"),
  unavailable: t("The site cannot reach its database. No move is lost. Trying again…"),
};
