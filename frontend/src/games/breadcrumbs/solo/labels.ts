import type { Target } from "../../../api/types";
import { t } from "../../../locales/i18n";

export const TARGET_NAMES = {
  exactly_one: t("Exactly one"),
  all_but_one: t("All but one"),
  how_many: t("How many?"),
  who: t("Who?"),
} satisfies Record<Target["kind"], string>;
