import type { Target } from "../../../api/types";
import { t } from "../../../locales/i18n";

export const TARGET_NAMES = {
  exactly_one: t("Exactly one"),
  all_but_one: t("All but one"),
  how_many: t("How many?"),
  who: t({ message: "Who?", context: "target card" }),
} satisfies Record<Target["kind"], string>;

export const TARGET_INSTRUCTIONS = {
  exactly_one: t("Give clues so that just one guesser gets it right."),
  all_but_one: t("Give clues so that everyone gets it right but one."),
  how_many: t("Call how many guessers will get it right."),
  who: t("Call exactly who will get it right: someone, but not everyone."),
} satisfies Record<Target["kind"], string>;
