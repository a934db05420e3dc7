/** The account page's sections for the ways to log in. */

import { changePassword } from "../../api/accounts";
import { goToProvider, removeEmail, setEmail, unlinkProvider } from "../../api/credentials";
import type { Credentials, Provider } from "../../api/types";
import { said } from "../../api/view";
import { refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Field, type Fields, Form } from "../../ui/Form";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { toast, toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { ConfirmAddress } from "./ConfirmAddress";
import { NewPasswordField } from "./NewPasswordField";
import { withParent } from "./ParentPrompt";
import { returnAddress } from "./ProviderButtons";

type Props = Credentials & { onChange: () => void };

export function PasswordForm({ has_password, onChange }: Props) {
  async function change(field: Fields) {
    await withParent((consent) =>
      changePassword(field("current_password"), field("new_password"), consent),
    );
    onChange();
    return t("Your password is changed, and your other devices are logged out.");
  }
  return (
    <Section title={t("Password")}>
      <Form
        minor
        submit={has_password ? t("Change password") : t("Set my password")}
        onSubmit={change}
      >
        {has_password && (
          <Field
            name="current_password"
            type="password"
            label={t("Current password")}
            autocomplete="current-password"
          />
        )}
        <NewPasswordField name="new_password" label={t("New password")} />
      </Form>
    </Section>
  );
}

export function EmailForm({ email, awaited_email, email_confirmed, onChange }: Props) {
  async function save(field: Fields) {
    const saved = await withParent((consent) => setEmail(field("email"), consent));
    onChange();
    await refreshSession();
    return saved.awaited_email
      ? t("A link is on its way to the new address.")
      : t("Your email is saved.");
  }
  async function remove() {
    await withParent(removeEmail);
    onChange();
    toast(t("Your email is removed."));
  }
  return (
    <Section title={t("Email")}>
      {awaited_email && (
        <p>
          {t("{old} stays your email until you open the link that we send to {new}.", {
            old: said(email),
            new: said(awaited_email),
          })}
        </p>
      )}
      {site.value.mail && email && !email_confirmed && !awaited_email && (
        <ConfirmAddress email={email} />
      )}
      <Form minor submit={t("Save email")} onSubmit={save}>
        <Field
          key={email}
          name="email"
          type="email"
          label={t("Email")}
          hint={
            site.value.mail
              ? t("You can log in with it, and reset a forgotten password.")
              : t("You can log in with it. This site sends no email.")
          }
          defaultValue={awaited_email ?? email}
          autocomplete="email"
        />
      </Form>
      {email && (
        <Button kind="quiet" onClick={() => remove().catch(toastFailure)}>
          {t("Remove my email")}
        </Button>
      )}
    </Section>
  );
}

export function LinkedProviders({ providers, onChange }: Props) {
  const link = (provider: Provider["id"]) =>
    withParent((consent) =>
      goToProvider({ provider, link: true, next: returnAddress("/account"), ...consent }),
    );
  const unlink = (provider: string) =>
    withParent((consent) => unlinkProvider(provider, consent)).then(onChange);
  if (!site.value.providers.length) return null;
  return (
    <Section title={t("Other ways to log in")}>
      <Rows>
        {site.value.providers.map(({ id, name }) => {
          const linked = providers.includes(id);
          return (
            <li key={id}>
              <p>
                <UserText text={name} />
                <small>{linked ? t("Linked") : t("Not linked")}</small>
              </p>
              <Button onClick={() => (linked ? unlink(id) : link(id)).catch(toastFailure)}>
                {linked ? t("Unlink") : t({ message: "Link", context: "verb" })}
              </Button>
            </li>
          );
        })}
      </Rows>
    </Section>
  );
}
