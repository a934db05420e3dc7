import { useLocation } from "preact-iso";
import { askForReset, resetPassword } from "../../api/accounts";
import { Problem } from "../../api/http";
import type { PageProps } from "../../app/pageRoute";
import { refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { toast } from "../../ui/Toasts";
import { AuthLayout } from "./AuthLayout";
import { rememberGuest } from "./GuestGamesOffer";
import { NewPasswordField } from "./NewPasswordField";
import { withParent } from "./ParentPrompt";

const LINKS = [
  { href: "/login", label: t("Back to logging in") },
  { href: "/contact", label: t("Contact") },
];

export function AskForReset() {
  if (!site.value.mail) {
    return (
      <AuthLayout
        title={t("Forgot your password?")}
        lead={t("This site sends no email. Ask its administrator for a reset link.")}
        links={LINKS}
      />
    );
  }
  return (
    <AuthLayout
      title={t("Forgot your password?")}
      lead={t("We’ll send a link to the email on your account.")}
      links={LINKS}
    >
      <Form
        submit={t("Send me a link")}
        onSubmit={(field) =>
          askForReset(field("email")).then(() =>
            t("If an account has that email, a link is on its way."),
          )
        }
      >
        <Field
          name="email"
          type="email"
          label={t("Email")}
          hint={t("No email on your account? The site’s administrator can make you a link.")}
          autocomplete="email"
        />
      </Form>
    </AuthLayout>
  );
}

export function ResetPassword({ secret }: PageProps<"secret">) {
  const { route } = useLocation();
  async function reset(field: (name: string) => string) {
    await rememberGuest();
    const loggedIn = await withParent((consent) =>
      resetPassword(secret, field("password"), consent),
    ).catch((problem: Problem) => {
      throw problem.field === "key"
        ? new Problem(
            400,
            "bad_link",
            t("This link has been used already, or has run out. Ask for a new one."),
          )
        : problem;
    });
    await refreshSession();
    toast(t("Your password is changed."));
    route(loggedIn ? "/" : "/login", true);
  }
  return (
    <AuthLayout title={t("Choose a new password")} lead={t("This link works once.")} links={LINKS}>
      <Form submit={t("Set my password")} onSubmit={reset}>
        <NewPasswordField name="password" label={t("New password")} />
      </Form>
    </AuthLayout>
  );
}
