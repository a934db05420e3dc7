import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { giveCode, logIn } from "../../api/accounts";
import { Redirect } from "../../app/Redirect";
import { destination, withReturnTo } from "../../app/returnAddress";
import { me, refreshSession } from "../../app/session";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "./AuthLayout";

export function LogIn() {
  const { url } = useLocation();
  const [needsCode, setNeedsCode] = useState(false);
  if (me.value?.kind === "account") return <Redirect to={destination(url)} />;
  const links = [
    { href: withReturnTo("/signup", url), label: t("I’m new here") },
    { href: "/reset", label: t("I forgot my password") },
  ];
  async function enter(field: (name: string) => string) {
    if (await logIn(field("username"), field("password"))) await refreshSession();
    else setNeedsCode(true);
  }
  if (needsCode) {
    return (
      <AuthLayout
        key="code"
        title={t("Two-factor login")}
        lead={t("From your authenticator app, or one of your recovery codes.")}
      >
        <Form
          submit={t("Log in")}
          onSubmit={(field) => giveCode(field("code")).then(refreshSession)}
        >
          <Field
            name="code"
            label={t({ message: "Code", comment: "A one-time code for logging in." })}
            inputMode="numeric"
            autocomplete="one-time-code"
            autofocus
          />
        </Form>
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title={t("Welcome back")} lead={t("Your chair is still warm.")} links={links}>
      <Form submit={t("Log in")} onSubmit={enter}>
        <Field name="username" label={t("Name")} autocomplete="username" />
        <Field
          name="password"
          type="password"
          label={t("Password")}
          autocomplete="current-password"
        />
      </Form>
    </AuthLayout>
  );
}
