/** The contact and privacy pages. The site's owner writes them, as plain text. */

import { getSitePages } from "../../api/safety";
import { Page } from "../../app/Page";
import { t } from "../../locales/i18n";
import { Loaded } from "../../ui/Loaded";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";
import "./safety.css";

export function Contact() {
  const pages = useLoad(getSitePages, []);
  return (
    <Page narrow title={t("Contact")}>
      <h1>{t("Contact")}</h1>
      <Loaded load={pages}>
        {({ contact }) => (
          <OwnersText
            text={
              contact ||
              t(
                "Whoever runs this site has not said how to reach them. Ask the person who told you of it.",
              )
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

export function Privacy() {
  const pages = useLoad(getSitePages, []);
  return (
    <Page narrow title={t("Privacy")}>
      <h1>{t("Privacy")}</h1>
      <Loaded load={pages}>{({ privacy }) => privacy && <OwnersText text={privacy} />}</Loaded>
      <Section title={t("What this site keeps")}>
        <p>
          {t(
            "It keeps your name, your email if you give one, your games, and what you type. Its pages load nothing from other sites.",
          )}
        </p>
        <p>
          {t(
            "It also keeps your friends, and when you were last online. If you turn on notifications for a device, they pass through its browser’s push service, which cannot read them.",
          )}
        </p>
        <p>
          {t(
            "Moderators can read what is typed at a public table, and at a private one after someone there makes a report. Whoever runs the site can read its database.",
          )}
        </p>
        <p>
          {t(
            "On your account page you can download your data, or erase your account. Erasing removes your name and your words, but not from backups that were made before. Moves, scores and sanctions stay, without a name.",
          )}
        </p>
      </Section>
    </Page>
  );
}

function OwnersText({ text }: { text: string }) {
  return (
    <p class="card owners-text" dir="auto">
      {text}
    </p>
  );
}
