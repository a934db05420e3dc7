import { t } from "../../locales/i18n";

export const GROUP_TITLES = {
  suspects: t({ message: "Who?", context: "which suspect" }),
  times: t("When?"),
  drinks: t("Which drink?"),
  furniture: t("Where to look"),
};
