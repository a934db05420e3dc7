import { useLocation } from "preact-iso";
import { withReturnTo } from "../../app/returnAddress";
import { me, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { ABOUT_LINKS, AuthLayout } from "./AuthLayout";

/** What an outsider sees in place of any page of a members-only site. */
export function MembersOnly() {
  const { url } = useLocation();
  const { invited } = site.value;
  return (
    <AuthLayout
      title={t("For members only")}
      lead={
        invited
          ? t("You have an invitation. Sign up, and come in.")
          : t("Log in to play. To join, ask the site’s administrator for an invitation link.")
      }
      links={[
        ...(me.value?.kind === "guest"
          ? [{ href: "/account", label: t("My account and data") }]
          : []),
        ...ABOUT_LINKS,
      ]}
    >
      <LinkButton big kind="primary" href={withReturnTo(invited ? "/signup" : "/login", url)}>
        {invited ? t("Sign up") : t("Log in")}
      </LinkButton>
    </AuthLayout>
  );
}
