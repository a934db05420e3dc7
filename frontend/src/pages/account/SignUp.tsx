import { useLocation } from "preact-iso";
import { signUp } from "../../api/accounts";
import { Redirect } from "../../app/Redirect";
import { destination, doorTo } from "../../app/returning";
import { me, refreshSession, site } from "../../app/session";
import { account } from "../../strings/en/account";
import { Field, Form } from "../../ui/Form";
import { Doorway } from "./Doorway";

export function SignUp() {
  const { url } = useLocation();
  const next = destination(url);
  if (me.value) return <Redirect to={next} />;
  const links = [{ href: doorTo("/login", url), label: account.haveAccount }];
  return (
    <Doorway title={account.signUpTitle} lead={lead(next)} links={links}>
      <Form
        submit={account.signUp}
        onSubmit={(field) =>
          signUp(field("username"), field("password"), field("email")).then(refreshSession)
        }
      >
        <Field
          name="username"
          label={account.name}
          hint={account.nameHint}
          autocomplete="username"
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
    </Doorway>
  );
}

function lead(next: string): string {
  if (next.startsWith("/setup/")) return account.signUpToSetUp;
  return next.startsWith("/join/") ? account.signUpToJoin : account.signUpLead;
}
