import { useState } from "preact/hooks";
import { changeEmail, changePassword, logOut } from "../../api/accounts";
import { makeDeviceLink } from "../../api/client";
import { Page } from "../../app/Page";
import { me, refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Field, Form } from "../../ui/Form";
import { QrLinkSheet } from "../../ui/QrLinkSheet";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { Administration } from "./Administration";
import { NewPasswordField } from "./NewPasswordField";
import "./account.css";
import { Section } from "../../ui/Section";
import { ApiTokens } from "./ApiTokens";
import { Blocks, ChildMode, MyData, MyNotices, NameForm } from "./PrivacySettings";
import { TwoFactor } from "./TwoFactor";

const ROLE_NAMES = {
  player: t("Player"),
  moderator: t("Moderator"),
  administrator: t("Administrator"),
};

export function Account() {
  const [open, setOpen] = useState<"leave" | "device" | null>(null);
  const close = () => setOpen(null);
  if (!me.value) return null;
  const { name, kind, role, email } = me.value;
  const guest = kind === "guest";
  return (
    <Page narrow title={t("Account")}>
      <header class="name-plate">
        <Avatar seat={{ seat: 2, name }} />
        <div>
          <h1>
            <UserText text={name} />
          </h1>
          <p class="soft">{guest ? t("Guest") : ROLE_NAMES[role]}</p>
        </div>
        <Button icon="leave" onClick={guest ? () => setOpen("leave") : leave}>
          {t("Log out")}
        </Button>
      </header>
      {guest && site.value.signups && (
        <Section title={t("Keep your games")}>
          <p>
            {t(
              "A guest is known only to this browser. Add a password, and your games follow you anywhere.",
            )}
          </p>
          <LinkButton big kind="primary" href="/signup?next=/account">
            {t("Sign up")}
          </LinkButton>
        </Section>
      )}
      <div class="tiles">
        <Button icon="device" onClick={() => setOpen("device")}>
          {t("Log in on another device")}
        </Button>
        {guest && <LinkButton href="/login">{t("I already have an account")}</LinkButton>}
      </div>
      <MyNotices />
      <NameForm {...me.value} />
      {!guest && <PasswordForm />}
      {!guest && <EmailForm email={email} />}
      {role !== "player" && <TwoFactor />}
      {role === "administrator" && <Administration />}
      <Blocks />
      {!guest && role === "player" && <ChildMode {...me.value} />}
      {!guest && <ApiTokens />}
      <MyData />
      {open === "device" && (
        <QrLinkSheet
          title={t("Log in on another device")}
          hint={t("It works once, within ten minutes. Whoever opens it is logged in as you.")}
          make={makeDeviceLink}
          onClose={close}
        />
      )}
      {open === "leave" && (
        <Confirm title={t("Log out for good?")} yes={t("Log out")} onYes={leave} onClose={close}>
          <p>{t("A guest has no password, so you could not get back to your games.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

/** Logs out and loads a new page, so that none of this player's data stays in memory. */
function leave() {
  logOut().then(() => location.assign("/"), toastFailure);
}

function PasswordForm() {
  async function change(field: (name: string) => string) {
    await changePassword(field("current_password"), field("new_password"));
    return t("Your password is changed.");
  }
  return (
    <Section title={t("Password")}>
      <Form minor submit={t("Change password")} onSubmit={change}>
        <Field
          name="current_password"
          type="password"
          label={t("Current password")}
          autocomplete="current-password"
        />
        <NewPasswordField name="new_password" label={t("New password")} />
      </Form>
    </Section>
  );
}

function EmailForm({ email }: { email: string }) {
  async function save(field: (name: string) => string) {
    const wanted = field("email").toLowerCase();
    if (wanted !== email) await changeEmail(wanted);
    const { me } = await refreshSession();
    return me?.email === wanted
      ? t("Your email is saved.")
      : t("Open the link that we have sent to the new address, and it will be saved.");
  }
  return (
    <Section title={t("Email")}>
      <Form minor submit={t("Save email")} onSubmit={save}>
        <Field
          name="email"
          type="email"
          label={t("Email")}
          hint={t("Used only if you forget your password.")}
          defaultValue={email}
          autocomplete="email"
        />
      </Form>
    </Section>
  );
}
