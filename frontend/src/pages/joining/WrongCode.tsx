import { Page } from "../../app/Page";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { StatusMessage } from "../../ui/StatusMessage";
import { CodeForm } from "../home/CodeForm";

export function WrongCode({ code }: { code: string }) {
  return (
    <Page narrow>
      <StatusMessage title={t("Check the code")} text={t("No table or gathering has that code.")}>
        <CodeForm label={t("Join with a code")} submit={t("Join")} to="/join" typed={code} />
        <LinkButton kind="quiet" href="/">
          {t("Back to the games")}
        </LinkButton>
      </StatusMessage>
    </Page>
  );
}
