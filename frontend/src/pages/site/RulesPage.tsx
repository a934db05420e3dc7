import { useState } from "preact/hooks";
import { uuid } from "../../api/uuid";
import { refreshSession, site } from "../../app/session";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Field, type Fields, Form, TextArea } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Section";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { act } from "../moderation/client";
import { ACTION_NAMES } from "../moderation/labels";
import { notices, refreshNotices } from "../safety/noticeStore";
import { getRules, setRules } from "./client";
import { SiteLayout } from "./SiteLayout";

export function RulesPage() {
  return (
    <SiteLayout>
      <div class="console-columns">
        <Announcement />
        <Rules />
      </div>
    </SiteLayout>
  );
}

function Announcement() {
  const shown = notices.value.find(({ kind }) => kind === "announce");
  async function announce(field: Fields, id: string) {
    await act("announcements", { text: field("text"), id }).then(refreshNotices);
  }
  return (
    <Section title={ACTION_NAMES.announce}>
      {shown && <Shown key={shown.id} text={shown.reason} until={shown.until ?? shown.at} />}
      <Form minor submit={t("Post it")} onSubmit={announce}>
        <Field
          name="text"
          label={t({ message: "Notice", comment: "An announcement to the whole site." })}
          hint={t("It shows on every page for a day, in place of any earlier one.")}
          maxLength={site.value.chat_length}
          autocomplete="off"
        />
      </Form>
    </Section>
  );
}

function Shown({ text, until }: { text: string | null; until: string }) {
  const [id] = useState(uuid);
  const withdraw = () => act("announcements/withdraw", { id }).then(refreshNotices, toastFailure);
  return (
    <>
      <p class="quoted notice-subject">
        <UserText text={text} />
        <small>{t("Shown until {time}", { time: formatTime(until) })}</small>
      </p>
      <Button onClick={withdraw}>{ACTION_NAMES.withdraw}</Button>
    </>
  );
}

function Rules() {
  const rules = useLoad(getRules, []);
  async function save(field: Fields, id: string) {
    const lines = (name: string) => field(name).replaceAll("\t", " ").match(/\S.*/g) ?? [];
    await setRules({
      rules: lines("rules"),
      blocked_words: lines("words"),
      allowed_words: lines("allowed"),
      reason: field("reason"),
      id,
    });
    await refreshSession();
    return t("Saved.");
  }
  return (
    <Section title={t("Rules and the word filter")}>
      <Loaded load={rules}>
        {({ rules, blocked_words, allowed_words }) => (
          <Form minor submit={t("Save")} onSubmit={save}>
            <TextArea name="rules" label={t("House rules, one a line")} text={rules.join("\n")} />
            <TextArea
              name="words"
              label={t("More words to filter, one a line")}
              text={blocked_words.join("\n")}
            />
            <TextArea
              name="allowed"
              label={t("Words to allow, one a line")}
              text={allowed_words.join("\n")}
            />
            <Field name="reason" label={t("Reason for the change")} autocomplete="off" />
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
