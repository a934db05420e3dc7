import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { changeEmail, changePassword, logOut } from "../../api/accounts";
import { makeResetLink } from "../../api/client";
import { Page } from "../../app/Page";
import { me, refreshSession } from "../../app/session";
import { account } from "../../strings/en/account";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Field, Form } from "../../ui/Form";
import { toast } from "../../ui/Toasts";
import { Typed } from "../../ui/Typed";
import "./account.css";

export function Account() {
  if (!me.value) return null;
  const { name, role, email } = me.value;
  return (
    <Page narrow title={account.title}>
      <header class="name-plate">
        <Avatar seat={{ seat: 2, name }} />
        <div>
          <h1>
            <Typed text={name} />
          </h1>
          <p class="soft">{account.roles[role]}</p>
        </div>
        <Button icon="leave" onClick={leave}>
          {account.logOut}
        </Button>
      </header>
      <PasswordForm />
      <EmailForm email={email} />
      {role === "administrator" && <ResetLinkForm />}
    </Page>
  );
}

/** A fresh page, so that nothing of this player's stays in memory for the next. */
function leave() {
  logOut().then(
    () => location.assign("/"),
    (problem: Error) => toast(problem.message),
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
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

function ResetLinkForm() {
  const [link, setLink] = useState("");
  async function make(field: (name: string) => string) {
    setLink("");
    setLink((await makeResetLink(field("name"))).url);
  }
  return (
    <Section title={account.resetLinkTitle}>
      <Form minor submit={account.makeResetLink} onSubmit={make}>
        <Field
          name="name"
          label={account.playersName}
          hint={account.resetLinkHint}
          autocomplete="off"
        />
      </Form>
      {link && <CopyField label={account.resetLink} text={link} />}
    </Section>
  );
}
