import { giveCode } from "../../api/accounts";
import { refreshSession } from "../../app/session";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "./AuthLayout";

/** The second step of logging in, for an account with two-factor login. */
export function CodePrompt() {
  return (
    <AuthLayout
      title={t("Two-factor login")}
      lead={t("From your authenticator app, or one of your recovery codes.")}
      links={[{ href: "/contact", label: t("Lost both? The administrator can let you in") }]}
    >
      <Form submit={t("Log in")} onSubmit={(field) => giveCode(field("code")).then(refreshSession)}>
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
