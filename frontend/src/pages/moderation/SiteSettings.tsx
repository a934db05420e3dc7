import { useId } from "preact/hooks";
import { refreshSession, site } from "../../app/session";
import { moderation as say } from "../../strings/en/moderation";
import { Field, Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import { refreshNotices } from "../safety/noticeStore";
import { ConsoleLayout } from "./ConsoleLayout";
import { act, getRules, setRules } from "./client";

type Fields = (name: string) => string;

export function SiteSettings() {
  const rules = useLoad(getRules, []);

  async function announce(field: Fields) {
    await act("announcements", { text: field("text") }).then(refreshNotices);
    return say.announced;
  }

  async function save(field: Fields) {
    const lines = (name: string) => field(name).match(/\S.*/g) ?? [];
    await setRules({
      rules: lines("rules"),
      blocked_words: lines("words"),
      reason: field("reason"),
    });
    await refreshSession();
    return say.saved;
  }

  return (
    <ConsoleLayout title={say.site}>
      <div class="console-columns">
        <Section title={say.acts.announce}>
          <Form minor submit={say.post} onSubmit={announce}>
            <Field
              name="text"
              label={say.notice}
              hint={say.noticeHint}
              maxLength={site.value.chat_length}
              autocomplete="off"
            />
          </Form>
        </Section>
        <Section title={say.rulesAndWords}>
          <Loaded load={rules}>
            {({ rules, blocked_words }) => (
              <Form minor submit={say.save} onSubmit={save}>
                <Lines name="rules" label={say.rules} lines={rules} />
                <Lines name="words" label={say.words} lines={blocked_words} />
                <Field name="reason" label={say.whyChange} autocomplete="off" />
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
