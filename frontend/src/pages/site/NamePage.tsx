import { useId } from "preact/hooks";
import { getSitePages } from "../../api/safety";
import { site } from "../../app/session";
import icon from "../../art/icon.svg";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Field, type Fields, Form, TextArea } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Section";
import { toastFailure } from "../../ui/Toasts";
import { useLoad } from "../../ui/useLoad";
import { SETTING_NAMES } from "../moderation/labels";
import { changeSite, setLogo } from "./client";
import { SiteLayout } from "./SiteLayout";

export function NamePage() {
  return (
    <SiteLayout>
      <div class="console-columns">
        <NameAndLogo />
        <Pages />
      </div>
    </SiteLayout>
  );
}

function NameAndLogo() {
  const picker = useId();
  const { name, logo } = site.value;
  const rename = (field: Fields, id: string) =>
    changeSite({ name: field("name"), id }).then(() => t("Saved."));
  async function upload(input: HTMLInputElement) {
    if (input.files?.[0]) await setLogo(input.files[0]).catch(toastFailure);
    input.value = "";
  }
  return (
    <Section title={t("Name and logo")}>
      <p class="soft">
        {t(
          "Everyone sees them: at the top of each page, and when a link is pasted into a chat app.",
        )}
      </p>
      <Form minor submit={t("Save the name")} onSubmit={rename}>
        <Field
          name="name"
          label={SETTING_NAMES.name}
          defaultValue={name}
          maxLength={40}
          autocomplete="off"
        />
      </Form>
      <div class="site-logo">
        <img src={logo ?? icon} alt="" width="72" height="72" />
        <div class="field">
          <label for={picker}>{SETTING_NAMES.logo}</label>
          <input
            id={picker}
            type="file"
            accept="image/png,image/jpeg,image/webp,image/gif"
            onChange={(event) => upload(event.currentTarget)}
          />
          <p class="soft">{t("A PNG, JPEG, WebP or GIF. A square one fits best.")}</p>
        </div>
      </div>
      {logo && (
        <Button onClick={() => setLogo(null).catch(toastFailure)}>{t("Use the usual logo")}</Button>
      )}
    </Section>
  );
}

function Pages() {
  const pages = useLoad(getSitePages, []);
  const save = (field: Fields, id: string) =>
    changeSite({ contact: field("contact"), privacy: field("privacy"), id }).then(() =>
      t("Saved."),
    );
  return (
    <Section title={t("Contact and privacy")}>
      <Loaded load={pages}>
        {({ contact, privacy }) => (
          <Form minor submit={t("Save the pages")} onSubmit={save}>
            <TextArea
              name="contact"
              label={SETTING_NAMES.contact}
              text={contact}
              hint={t(
                "Who runs the site, and how to reach them. Anyone can read it, even if the site is for members only.",
              )}
            />
            <TextArea
              name="privacy"
              label={SETTING_NAMES.privacy}
              text={privacy}
              hint={t("It is shown above a short account of what the site keeps.")}
            />
          </Form>
        )}
      </Loaded>
    </Section>
  );
}
