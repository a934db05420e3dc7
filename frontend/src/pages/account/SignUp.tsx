import { useLocation } from "preact-iso";
import { signUp } from "../../api/accounts";
import { keepGuest } from "../../api/client";
import { Redirect } from "../../app/Redirect";
import { destination, withReturnTo } from "../../app/returnAddress";
import { me, player, refreshSession, site } from "../../app/session";
import { account } from "../../strings/en/account";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "./AuthLayout";

export function SignUp() {
  const { url } = useLocation();
  const next = destination(url);
  if (me.value?.kind === "account") return <Redirect to={next} />;
  const links = [{ href: withReturnTo("/login", url), label: account.haveAccount }];
  if (!site.value.signups) {
    return <AuthLayout title={account.signUpTitle} lead={account.signUpsClosed} links={links} />;
  }
  return (
    <AuthLayout title={account.signUpTitle} lead={lead(next)} links={links}>
      <Form submit={account.signUp} onSubmit={submit}>
        <Field
          name="username"
          label={account.name}
          hint={account.nameHint}
          autocomplete="username"
          defaultValue={player.value?.name}
          maxLength={site.value.name_length}
        />
        <Field
          name="password"
          type="password"
          label={account.password}
          hint={account.passwordHint}
          autocomplete="new-password"
        />
        {site.value.mail && (
          <Field
            name="email"
            type="email"
            label={account.optionalEmail}
            hint={account.emailHint}
            autocomplete="email"
            required={false}
          />
        )}
      </Form>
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
  if (next.startsWith("/setup/")) return account.signUpToSetUp;
  return next.startsWith("/join/") ? account.signUpToJoin : account.signUpLead;
}
