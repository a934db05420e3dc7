import { useState } from "preact/hooks";
import { changeSite, makeResetLink } from "../../api/client";
import { refreshSession, site } from "../../app/session";
import { account } from "../../strings/en/account";
import { CopyField } from "../../ui/CopyField";
import { Field, Form } from "../../ui/Form";
import { Section } from "../../ui/Section";
import { Switch } from "../../ui/Switch";
import { toastFailure } from "../../ui/Toasts";

export function Administration() {
  const [link, setLink] = useState("");
  async function make(field: (name: string) => string) {
    setLink("");
    setLink((await makeResetLink(field("name"))).url);
  }
  return (
    <>
      <Section title={account.doors}>
        {(["guests", "signups"] as const).map((door) => (
          <Switch
            key={door}
            label={account.doorLabels[door]}
            on={site.value[door]}
            onChange={(on) => changeSite({ [door]: on }).then(refreshSession, toastFailure)}
          />
        ))}
      </Section>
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
    </>
  );
}
