import { useId } from "preact/hooks";
import { refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { Field, Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { refreshNotices } from "../safety/noticeStore";
import { ConsoleLayout } from "./ConsoleLayout";
import { act, getRules, setRules } from "./client";
import { ACTION_NAMES } from "./labels";

type Fields = (name: string) => string;

export function SiteSettings() {
  const rules = useLoad(getRules, []);

  async function announce(field: Fields) {
    await act("announcements", { text: field("text") }).then(refreshNotices);
    return t("Posted.");
  }

  async function save(field: Fields) {
    const lines = (name: string) => field(name).match(/\S.*/g) ?? [];
    await setRules({
      rules: lines("rules"),
      blocked_words: lines("words"),
      reason: field("reason"),
    });
    await refreshSession();
    return t("Saved.");
  }

  return (
    <ConsoleLayout title={t("The site")}>
      <div class="console-columns">
        <Section title={ACTION_NAMES.announce}>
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
        <Section title={t("Rules and the word filter")}>
          <Loaded load={rules}>
            {({ rules, blocked_words }) => (
              <Form minor submit={t("Save")} onSubmit={save}>
                <Lines name="rules" label={t("House rules, one a line")} lines={rules} />
                <Lines
                  name="words"
                  label={t("More words to filter, one a line")}
                  lines={blocked_words}
                />
                <Field name="reason" label={t("Reason for the change")} autocomplete="off" />
              </Form>
            )}
          </Loaded>
        </Section>
      </div>
    </ConsoleLayout>
  );
}

function Lines({ name, label, lines }: { name: string; label: string; lines: string[] }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} class="input" name={name} rows={6} defaultValue={lines.join("\n")} />
    </div>
  );
}
