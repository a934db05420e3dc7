import { useState } from "preact/hooks";
import { eraseMe, listBlocks, rename, setBlocked, setChildMode } from "../../api/safety";
import type { Me } from "../../api/types";
import { said } from "../../api/view";
import { refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { withParent } from "./ParentPrompt";
import "../../ui/Switch.css";
import { Field, type Fields, Form } from "../../ui/Form";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { Sheet } from "../../ui/Sheet";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { titleOf } from "../safety/labels";
import { NoticeCard } from "../safety/NoticeCard";
import { notices } from "../safety/noticeStore";

export function NameForm({ name, kind, shown_as }: Me) {
  const logsIn = kind === "account";
  async function save(field: Fields) {
    const renamed = await withParent((consent) => rename(field("name"), consent));
    await refreshSession();
    return logsIn
      ? t("Your name is changed. From now on, log in as {name}.", { name: said(renamed.name) })
      : t("Your name is changed.");
  }
  return (
    <Section title={t("Name")}>
      {shown_as && (
        <p>
          {t("A moderator reset your name. Others see “{name}” until you choose another.", {
            name: shown_as,
          })}
        </p>
      )}
      <Form minor submit={t("Change my name")} onSubmit={save}>
        <Field
          name="name"
          label={t("Name")}
          hint={
            logsIn ? t("You log in with this name, so changing it changes your login.") : undefined
          }
          defaultValue={name}
          maxLength={site.value.name_length}
        />
      </Form>
    </Section>
  );
}

export function MyNotices() {
  const mine = notices.value.filter(({ kind }) => kind !== "announce");
  if (!mine.length) return null;
  return (
    <Section title={t("From the moderators")}>
      {mine.map((notice) => (
        <div key={notice.id}>
          <b>{titleOf(notice)}</b>
          <NoticeCard {...notice} />
        </div>
      ))}
    </Section>
  );
}

export function Blocks() {
  const { value, retry } = useLoad(listBlocks, []);
  if (!value?.results.length) return null;
  return (
    <Section title={t("Blocked players")}>
      <Rows>
        {value.results.map(({ player, name }) => (
          <li key={player}>
            <UserText text={name} />
            <Button
              onClick={() =>
                withParent((consent) => setBlocked(player, false, consent)).then(
                  retry,
                  toastFailure,
                )
              }
            >
              {t("Unblock")}
            </Button>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

export function ChildMode({ child }: Me) {
  return (
    <Section title={t("Child mode")}>
      <p>
        {child
          ? t("Child mode is on. Only the parent’s password can turn it off.")
          : t(
              "Strangers’ words and names are never sent to this account. It can play The Missing Cake in public, either game with bots, and at private tables that you let it into.",
            )}
      </p>
      <p class="soft">
        {t(
          "Changing or erasing the account takes the parent’s password too. Revoke any API token below that you do not know. Child mode guards this account, and not the device: it cannot stop a child from logging out.",
        )}
      </p>
      <Form
        minor
        submit={child ? t("Turn child mode off") : t("Turn child mode on")}
        onSubmit={(field) => setChildMode(!child, field("parent")).then(refreshSession)}
      >
        <Field
          name="parent"
          type="password"
          label={t("Parent’s password")}
          hint={
            child
              ? undefined
              : t(
                  "Choose one that the child does not know. If you lose it, only the site’s administrator can help.",
                )
          }
          autocomplete="off"
        />
      </Form>
    </Section>
  );
}

export function MyData({ hasPassword }: { hasPassword: boolean }) {
  const [asking, setAsking] = useState(false);
  async function erase(field: Fields) {
    const password = hasPassword ? field("password") : null;
    await withParent((consent) => eraseMe({ password, ...consent }));
    location.assign("/");
  }
  return (
    <Section title={t("My data")}>
      <div class="tiles">
        <a class="button plain" href="/api/v1/me/export" download>
          {t("Download all my data")}
        </a>
        <Button onClick={() => setAsking(true)}>{t("Erase my account")}</Button>
      </div>
      {asking && (
        <Sheet title={t("Erase your account?")} onClose={() => setAsking(false)}>
          <p>
            {t(
              "Your name, your packs and everything that you typed will be gone for good. Other players keep their games, with a blank where your words were.",
            )}
          </p>
          <p>{t("Any gathering that you organise is finished, and loses its name.")}</p>
          <Form submit={t("Erase it")} onSubmit={erase}>
            {hasPassword ? (
              <Field
                name="password"
                type="password"
                label={t("Your password")}
                autocomplete="current-password"
              />
            ) : (
              <label class="switch">
                <span>{t("I understand that this cannot be undone")}</span>
                <input type="checkbox" required />
              </label>
            )}
          </Form>
        </Sheet>
      )}
    </Section>
  );
}
