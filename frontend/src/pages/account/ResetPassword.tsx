import { useLocation } from "preact-iso";
import { askForReset, resetPassword } from "../../api/accounts";
import { Problem } from "../../api/http";
import type { PageProps } from "../../app/pageRoute";
import { refreshSession, site } from "../../app/session";
import { account } from "../../strings/en/account";
import { Field, Form } from "../../ui/Form";
import { toast } from "../../ui/Toasts";
import { AuthLayout } from "./AuthLayout";

const LINKS = [{ href: "/login", label: account.backToLogIn }];

export function AskForReset() {
  if (!site.value.mail) {
    return (
      <AuthLayout title={account.resetTitle} lead={account.resetByAdministrator} links={LINKS} />
    );
  }
  return (
    <AuthLayout title={account.resetTitle} lead={account.resetByMail} links={LINKS}>
      <Form
        submit={account.sendLink}
        onSubmit={(field) => askForReset(field("email")).then(() => account.linkSent)}
      >
        <Field
          name="email"
          type="email"
          label={account.email}
          hint={account.noEmail}
          autocomplete="email"
        />
      </Form>
    </AuthLayout>
  );
}

export function ResetPassword({ secret }: PageProps<"secret">) {
  const { route } = useLocation();
  async function reset(field: (name: string) => string) {
    await resetPassword(secret, field("password")).catch((problem: Problem) => {
      throw problem.field === "key" ? new Problem(400, "bad_link", account.badResetLink) : problem;
    });
    await refreshSession();
    toast(account.passwordChanged);
    route("/", true);
  }
  return (
    <AuthLayout title={account.newPasswordTitle} lead={account.newPasswordLead} links={LINKS}>
      <Form submit={account.setPassword} onSubmit={reset}>
        <Field
          name="password"
          type="password"
          label={account.newPassword}
          hint={account.passwordHint}
          autocomplete="new-password"
        />
      </Form>
    </AuthLayout>
  );
}
