import { useState } from "preact/hooks";
import { changeSite, makeResetLink } from "../../api/client";
import { refreshSession, site } from "../../app/session";
import { t } from "../../locales/i18n";
import { CopyField } from "../../ui/CopyField";
import { Field, Form } from "../../ui/Form";
import { Section } from "../../ui/Section";
import { Switch } from "../../ui/Switch";
import { toastFailure } from "../../ui/Toasts";

const SETTING_LABELS = { guests: t("Guests can play"), signups: t("Anyone can sign up") };

export function Administration() {
  const [link, setLink] = useState("");
  async function make(field: (name: string) => string) {
    setLink("");
    setLink((await makeResetLink(field("name"))).url);
  }
  return (
    <>
      <Section title={t("Who can come")}>
        {(["guests", "signups"] as const).map((setting) => (
          <Switch
            key={setting}
            label={SETTING_LABELS[setting]}
            on={site.value[setting]}
            onChange={(on) => changeSite({ [setting]: on }).then(refreshSession, toastFailure)}
          />
        ))}
      </Section>
      <Section title={t("Let someone back in")}>
        <Form minor submit={t("Make a reset link")} onSubmit={make}>
          <Field
            name="name"
            label={t("Player’s name")}
            hint={t("Whoever has the link can set that player’s password, once.")}
            autocomplete="off"
          />
        </Form>
        {link && <CopyField label={t("Reset link")} text={link} />}
      </Section>
    </>
  );
}
