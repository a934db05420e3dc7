import { useState } from "preact/hooks";
import { changeEmail, changePassword, logOut } from "../../api/accounts";
import { makeDeviceLink } from "../../api/client";
import { Page } from "../../app/Page";
import { me, refreshSession, site } from "../../app/session";
import { account } from "../../strings/en/account";
import { Avatar } from "../../ui/Avatar";
import { Button, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Field, Form } from "../../ui/Form";
import { QrLinkSheet } from "../../ui/QrLinkSheet";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { Administration } from "./Administration";
import "./account.css";
import { Section } from "../../ui/Section";
import { ApiTokens } from "./ApiTokens";
import { Blocks, ChildMode, MyData, MyNotices, NameForm } from "./PrivacySettings";
import { TwoFactor } from "./TwoFactor";

export function Account() {
  const [open, setOpen] = useState<"leave" | "device" | null>(null);
  const close = () => setOpen(null);
  if (!me.value) return null;
  const { name, kind, role, email } = me.value;
  const guest = kind === "guest";
  return (
    <Page narrow title={account.title}>
      <header class="name-plate">
        <Avatar seat={{ seat: 2, name }} />
        <div>
          <h1>
            <UserText text={name} />
          </h1>
          <p class="soft">{guest ? account.guest : account.roles[role]}</p>
        </div>
        <Button icon="leave" onClick={guest ? () => setOpen("leave") : leave}>
          {account.logOut}
        </Button>
      </header>
      {guest && site.value.signups && (
        <Section title={account.keepTitle}>
          <p>{account.keep}</p>
          <LinkButton big kind="primary" href="/signup?next=/account">
            {account.signUp}
          </LinkButton>
        </Section>
      )}
      <div class="tiles">
        <Button icon="device" onClick={() => setOpen("device")}>
          {account.device}
        </Button>
        {guest && <LinkButton href="/login">{account.haveAccount}</LinkButton>}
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
          title={account.device}
          hint={account.deviceHint}
          make={makeDeviceLink}
          onClose={close}
        />
      )}
      {open === "leave" && (
        <Confirm title={account.guestLeaveTitle} yes={account.logOut} onYes={leave} onClose={close}>
          <p>{account.guestLeave}</p>
        </Confirm>
      )}
    </Page>
  );
}

/** A fresh page, so that nothing of this player's stays in memory for the next. */
function leave() {
  logOut().then(() => location.assign("/"), toastFailure);
}

function PasswordForm() {
  async function change(field: (name: string) => string) {
    await changePassword(field("current_password"), field("new_password"));
    return account.passwordChanged;
  }
  return (
    <Section title={account.password}>
      <Form minor submit={account.changePassword} onSubmit={change}>
        <Field
          name="current_password"
          type="password"
          label={account.currentPassword}
          autocomplete="current-password"
        />
        <Field
          name="new_password"
          type="password"
          label={account.newPassword}
          hint={account.passwordHint}
          autocomplete="new-password"
        />
      </Form>
    </Section>
  );
}

function EmailForm({ email }: { email: string }) {
  async function save(field: (name: string) => string) {
    const wanted = field("email").toLowerCase();
    if (wanted !== email) await changeEmail(wanted);
    const { me } = await refreshSession();
    return me?.email === wanted ? account.emailSaved : account.emailPending;
  }
  return (
    <Section title={account.email}>
      <Form minor submit={account.saveEmail} onSubmit={save}>
        <Field
          name="email"
          type="email"
          label={account.email}
          hint={account.emailHint}
          defaultValue={email}
          autocomplete="email"
        />
      </Form>
    </Section>
  );
}
