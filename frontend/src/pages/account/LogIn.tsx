import { useLocation } from "preact-iso";
import { logIn } from "../../api/accounts";
import { Redirect } from "../../app/Redirect";
import { destination, doorTo } from "../../app/returning";
import { me, refreshSession } from "../../app/session";
import { account } from "../../strings/en/account";
import { Field, Form } from "../../ui/Form";
import { Doorway } from "./Doorway";

export function LogIn() {
  const { url } = useLocation();
  if (me.value?.kind === "account") return <Redirect to={destination(url)} />;
  const links = [
    { href: doorTo("/signup", url), label: account.noAccount },
    { href: "/reset", label: account.forgot },
  ];
  return (
    <Doorway title={account.logInTitle} lead={account.logInLead} links={links}>
      <Form
        submit={account.logIn}
        onSubmit={(field) => logIn(field("username"), field("password")).then(refreshSession)}
      >
        <Field name="username" label={account.name} autocomplete="username" />
        <Field
          name="password"
          type="password"
          label={account.password}
          autocomplete="current-password"
        />
      </Form>
    </Doorway>
  );
}
