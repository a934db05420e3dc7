import { confirmEmail } from "../../api/accounts";
import { Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { refreshSession } from "../../app/session";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { AuthLayout } from "./AuthLayout";

export function ConfirmEmail({ secret }: PageProps<"secret">) {
  const confirmation = useLoad(() => confirmEmail(secret).then(refreshSession), [secret]);
  if (!confirmation.value) return <Pending load={confirmation} />;
  return (
    <AuthLayout title={t("Thank you")} lead={t("Your email is confirmed.")}>
      <LinkButton big kind="primary" href="/">
        {t("To the games")}
      </LinkButton>
    </AuthLayout>
  );
}
