import { claimSetup } from "../../api/client";
import { Pending } from "../../app/Page";
import type { PageProps } from "../../app/pageRoute";
import { me, refreshSession } from "../../app/session";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { useLoad } from "../../ui/useLoad";
import { AuthLayout } from "./AuthLayout";

export function ClaimAdministrator({ secret }: PageProps<"secret">) {
  const claim = useLoad(async () => {
    // The key works once, and this page may be reloaded.
    if (me.value?.role !== "administrator") await claimSetup(secret);
    return refreshSession();
  }, [secret]);
  if (!claim.value) return <Pending load={claim} />;
  return (
    <AuthLayout title={t("The keys are yours")} lead={t("You are now this site’s administrator.")}>
      <LinkButton big kind="primary" href="/">
        {t("To the games")}
      </LinkButton>
    </AuthLayout>
  );
}
