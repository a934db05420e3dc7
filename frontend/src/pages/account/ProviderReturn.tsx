import { useLocation } from "preact-iso";
import { signUpThroughProvider, suggestedName } from "../../api/accounts";
import { Pending } from "../../app/Page";
import { Redirect } from "../../app/Redirect";
import { destination, withReturnTo } from "../../app/returnAddress";
import { me, player, refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { LinkButton } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { useLoad } from "../../ui/useLoad";
import { AuthLayout } from "./AuthLayout";
import { CodePrompt } from "./CodePrompt";

const FAILURES: Record<string, string> = {
  cancelled: t("It was cancelled, and nothing has changed."),
  connected_other: t("That login is linked to another account on this site."),
  signup_closed: t(
    "No account here is linked to that login, and signing up takes an invitation link. If you have an account, log in with its password and link the two on your account page.",
  ),
};

/** Where a provider sends the browser back to. A newcomer still has to choose a name. */
export function ProviderReturn() {
  const { url, query } = useLocation();
  if (query.error) return <Failed error={query.error} />;
  return me.value?.kind === "account" ? <Redirect to={destination(url)} /> : <NextStep />;
}

function Failed({ error }: { error: string }) {
  const { url } = useLocation();
  const linking = me.value?.kind === "account";
  return (
    <AuthLayout
      title={linking ? t("It was not linked") : t("You are not logged in")}
      lead={FAILURES[error] ?? t("The other site did not confirm who you are. Please try again.")}
    >
      <LinkButton big kind="primary" href={linking ? "/account" : withReturnTo("/login", url)}>
        {linking ? t("Back to my account") : t("Back to logging in")}
      </LinkButton>
    </AuthLayout>
  );
}

function NextStep() {
  const { url } = useLocation();
  const pending = useLoad(async () => ({ name: await suggestedName() }), []);
  if (!pending.value) return <Pending load={pending} />;
  if (pending.value.name === null) return <CodePrompt />;
  return (
    <AuthLayout
      title={t("What shall we call you?")}
      lead={t(
        "This makes a new account. If you have one already, log in to it, and link the two on your account page.",
      )}
      links={[{ href: withReturnTo("/login", url), label: t("I already have an account") }]}
    >
      <Form
        submit={t("Sign up")}
        onSubmit={(field) => signUpThroughProvider(field("username")).then(refreshSession)}
      >
        <Field
          name="username"
          label={t("Name")}
          hint={t("The other players will see it.")}
          defaultValue={player.value?.name ?? pending.value.name}
          maxLength={site.value.name_length}
          autocomplete="nickname"
        />
      </Form>
    </AuthLayout>
  );
}
