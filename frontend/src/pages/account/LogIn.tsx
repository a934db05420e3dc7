import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { logIn } from "../../api/accounts";
import { said } from "../../api/view";
import { Redirect } from "../../app/Redirect";
import { destination, withReturnTo } from "../../app/returnAddress";
import { me, refreshSession } from "../../app/session";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "./AuthLayout";
import { CodePrompt } from "./CodePrompt";
import { rememberGuest } from "./GuestGamesOffer";
import { ProviderButtons } from "./ProviderButtons";

export function LogIn() {
  const { url } = useLocation();
  const [needsCode, setNeedsCode] = useState(false);
  if (me.value?.kind === "account") return <Redirect to={destination(url)} />;
  const links = [
    { href: withReturnTo("/signup", url), label: t("I’m new here") },
    { href: "/reset", label: t("I forgot my password") },
  ];
  async function enter(field: (name: string) => string) {
    await rememberGuest();
    if (await logIn(field("username"), field("password"))) await refreshSession();
    else setNeedsCode(true);
  }
  if (needsCode) return <CodePrompt />;
  const lead =
    me.value?.kind === "guest"
      ? t("You are the guest {name}. Once you log in, you can bring your games to your account.", {
          name: said(me.value.name),
        })
      : t("Your chair is still warm.");
  return (
    <AuthLayout title={t("Welcome back")} lead={lead} links={links}>
      <Form submit={t("Log in")} onSubmit={enter}>
        <Field
          name="username"
          label={t("Name or email")}
          autocomplete="username"
          autocapitalize="none"
        />
        <Field
          name="password"
          type="password"
          label={t("Password")}
          autocomplete="current-password"
        />
      </Form>
      <ProviderButtons />
    </AuthLayout>
  );
}
