import type { ListedPack } from "../../api/types";
import { t } from "../../locales/i18n";
import { languageName } from "../../locales/languageNames";

export function PackFacts({ size, language, suits_bots }: ListedPack) {
  return (
    <span class="soft">
      {t("{count, plural, one {# phrase} other {# phrases}}", { count: size })} ·{" "}
      {languageName(language)} ·{" "}
      {suits_bots ? t("Bots can give clues") : t("People give the clues")}
    </span>
  );
}
