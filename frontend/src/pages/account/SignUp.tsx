import { useLocation } from "preact-iso";
import { signUp } from "../../api/accounts";
import { keepGuest } from "../../api/client";
import { Redirect } from "../../app/Redirect";
import { destination, withReturnTo } from "../../app/returnAddress";
import { canSignUp, me, player, refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { ABOUT_LINKS, AuthLayout } from "./AuthLayout";
import { NewPasswordField } from "./NewPasswordField";
import { ProviderButtons } from "./ProviderButtons";

export function SignUp() {
  const { url } = useLocation();
  const next = destination(url);
  if (me.value?.kind === "account") return <Redirect to={next} />;
  const links = [{ href: withReturnTo("/login", url), label: t("I already have an account") }];
  if (!canSignUp.value) {
    return (
      <AuthLayout
        title={t("Pull up a chair")}
        lead={t("Signing up here takes an invitation link. Ask the site’s administrator for one.")}
        links={[...links, ...ABOUT_LINKS]}
      />
    );
  }
  return (
    <AuthLayout title={t("Pull up a chair")} lead={lead(next)} links={[...links, ...ABOUT_LINKS]}>
      <Form submit={t("Sign up")} onSubmit={submit}>
        <Field
          name="username"
          label={t("Name")}
          hint={t("The other players will see it.")}
          autocomplete="username"
          defaultValue={player.value?.name}
          maxLength={site.value.name_length}
        />
        <NewPasswordField name="password" label={t("Password")} />
        {site.value.mail && (
          <Field
            name="email"
            type="email"
            label={t("Email (optional)")}
            hint={t("You can log in with it, and reset a forgotten password.")}
            autocomplete="email"
            required={false}
          />
        )}
      </Form>
      <ProviderButtons />
    </AuthLayout>
  );
}

/** A guest becomes an account, and so keeps their games and their seats. */
async function submit(field: (name: string) => string) {
  const [name, password, email] = [field("username"), field("password"), field("email")];
  await (me.value ? keepGuest({ name, password, email }) : signUp(name, password, email));
  await refreshSession();
}

function lead(next: string): string {
  if (next.startsWith("/setup/")) {
    return t("This site is new. The account that you make now will be its administrator.");
  }
  if (next.startsWith("/friends"))
    return t("Friends need an account each. Sign up, and you can add them.");
  if (site.value.invited) return t("You’re invited! A name and a password, and you’re a member.");
  return next.startsWith("/join/")
    ? t("You’re invited! Pick a name, and we’ll take you to the table.")
    : t("A name and a password, and you’re at the table.");
}
