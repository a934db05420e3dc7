import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { giveCode, logIn } from "../../api/accounts";
import { Redirect } from "../../app/Redirect";
import { destination, withReturnTo } from "../../app/returnAddress";
import { me, refreshSession } from "../../app/session";
import { account } from "../../strings/en/account";
import { privacy } from "../../strings/en/safety";
import { Field, Form } from "../../ui/Form";
import { AuthLayout } from "./AuthLayout";

export function LogIn() {
  const { url } = useLocation();
  const [needsCode, setNeedsCode] = useState(false);
  if (me.value?.kind === "account") return <Redirect to={destination(url)} />;
  const links = [
    { href: withReturnTo("/signup", url), label: account.noAccount },
    { href: "/reset", label: account.forgot },
  ];
  async function enter(field: (name: string) => string) {
    if (await logIn(field("username"), field("password"))) await refreshSession();
    else setNeedsCode(true);
  }
  if (needsCode) {
    return (
      <AuthLayout key="code" title={privacy.twoFactor} lead={privacy.codeHint}>
        <Form
          submit={account.logIn}
          onSubmit={(field) => giveCode(field("code")).then(refreshSession)}
        >
          <Field
            name="code"
            label={privacy.code}
            inputMode="numeric"
            autocomplete="one-time-code"
            autofocus
          />
        </Form>
      </AuthLayout>
    );
  }
  return (
    <AuthLayout title={account.logInTitle} lead={account.logInLead} links={links}>
      <Form submit={account.logIn} onSubmit={enter}>
        <Field name="username" label={account.name} autocomplete="username" />
        <Field
          name="password"
          type="password"
          label={account.password}
          autocomplete="current-password"
        />
      </Form>
    </AuthLayout>
  );
}
