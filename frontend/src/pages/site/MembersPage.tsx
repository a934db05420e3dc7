import { useState } from "preact/hooks";
import type { NewRole, Recovery } from "../../api/types";
import { said } from "../../api/view";
import { refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Choice } from "../../ui/Choice";
import { CopyField } from "../../ui/CopyField";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { PlayerLink } from "../moderation/ConsoleLayout";
import { ACTION_NAMES, ROLE_NAMES } from "../moderation/labels";
import { listStaff, makeResetLink, recover, setRole } from "./client";
import { Invitations } from "./Invitations";
import { SiteLayout, SiteSwitch } from "./SiteLayout";

export function MembersPage() {
  return (
    <SiteLayout>
      <div class="console-columns">
        <div class="stack">
          <WhoCanCome />
          <Invitations />
        </div>
        <div class="stack">
          <Roles />
          <LetBackIn />
        </div>
      </div>
    </SiteLayout>
  );
}

function WhoCanCome() {
  return (
    <Section title={t("Who can come")}>
      <SiteSwitch
        setting="members_only"
        hint={t("Only people with an account see or play anything. A TV has to log in too.")}
        warning={t(
          "Guests and TVs are disconnected at once, even in the middle of a game. A guest keeps their seat, and can come back by signing up with an invitation link.",
        )}
      />
      {!site.value.members_only && (
        <>
          <SiteSwitch setting="guests" hint={t("People can sit down with just a name.")} />
          <SiteSwitch
            setting="signups"
            hint={t("If this is off, signing up takes an invitation link.")}
          />
        </>
      )}
    </Section>
  );
}

const ROLES: NewRole["role"][] = ["moderator", "administrator", "player"];

function Roles() {
  const staff = useLoad(listStaff, []);
  const [role, chooseRole] = useState<NewRole["role"]>("moderator");
  async function give(field: Fields, id: string) {
    await setRole({ name: field("name"), role, id });
    await refreshSession();
    staff.retry();
    return t("Saved.");
  }
  return (
    <Section title={t("Roles")}>
      <Loaded load={staff}>
        {({ results }) => (
          <Rows>
            {results.map(({ id, name, role }) => (
              <li key={id}>
                <PlayerLink id={id} name={name} />
                <span class="soft">{ROLE_NAMES[role]}</span>
              </li>
            ))}
          </Rows>
        )}
      </Loaded>
      <Form minor submit={t("Give the role")} onSubmit={give}>
        <Field name="name" label={t("Account’s name")} autocomplete="off" />
        <Choice
          label={t("Role")}
          options={ROLES.map((value) => ({ value, label: ROLE_NAMES[value] }))}
          value={role}
          onChange={chooseRole}
          hint={t(
            "Moderators handle reports and players. Administrators also run the site, and can reset anyone’s password.",
          )}
        />
      </Form>
    </Section>
  );
}

type Lost = "password" | Recovery["clear"];

const LOSSES = {
  password: {
    label: t("Password"),
    submit: ACTION_NAMES.reset_link,
    hint: t("Whoever has the link can set that player’s password, once."),
  },
  two_factor: {
    label: t("Two-factor codes"),
    submit: ACTION_NAMES.clear_two_factor,
    hint: t("Make sure that it is really them who asks. Their password alone then logs them in."),
  },
  child_mode: {
    label: t("Parent’s password"),
    submit: ACTION_NAMES.clear_child_mode,
    hint: t("Make sure that it is the parent who asks. They can then turn child mode on again."),
  },
} satisfies Record<Lost, object>;

function LetBackIn() {
  const [lost, setLost] = useState<Lost>("password");
  const [link, setLink] = useState("");
  async function help(field: Fields, id: string) {
    const name = field("name");
    setLink("");
    if (lost === "password") return setLink((await makeResetLink({ name, id })).url);
    await recover({ name, clear: lost, id });
    return t("It is turned off for {name}, who gets a notice of it.", { name: said(name) });
  }
  return (
    <Section title={t("Let someone back in")}>
      <Form minor submit={LOSSES[lost].submit} onSubmit={help}>
        <Field name="name" label={t("Player’s name")} autocomplete="off" />
        <Choice
          label={t("What is lost?")}
          options={Object.entries(LOSSES).map(([value, { label }]) => ({
            value: value as Lost,
            label,
          }))}
          value={lost}
          onChange={setLost}
          hint={LOSSES[lost].hint}
        />
      </Form>
      {link && <CopyField label={t("Reset link")} text={link} />}
    </Section>
  );
}
