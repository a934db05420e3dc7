import { stopMail } from "../../api/notifications";
import { Page, Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { StatusMessage } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";

/** Where the link at the end of a mail leads. Opening it is enough. */
export function StopMail({ secret }: PageProps<"secret">) {
  const stopped = useLoad(() => stopMail(secret).then(() => true), [secret]);
  if (!stopped.value) return <Pending load={stopped} />;
  return (
    <Page title={t("No more mail")}>
      <StatusMessage
        title={t("No more mail")}
        text={t("You will get no more notifications by email. Your games go on.")}
      >
        <LinkButton href="/notifications">{t("Choose what I am told")}</LinkButton>
      </StatusMessage>
    </Page>
  );
}
