import { Page } from "../../app/Page";
import { site } from "../../app/session";
import { t } from "../../locales/i18n";

export function HouseRules() {
  return (
    <Page narrow title={t("House rules")}>
      <h1>{t("House rules")}</h1>
      <div class="card stack">
        <ol class="site-rules">
          {site.value.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
        <p class="soft">
          {t(
            "To report someone, press the flag beside their message, their seat, or their clue in the story.",
          )}
        </p>
      </div>
    </Page>
  );
}
