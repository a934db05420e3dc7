import { setEmail } from "../../api/credentials";
import { said } from "../../api/view";
import { t } from "../../locales/i18n";
import { Form } from "../../ui/Form";
import { withParent } from "./ParentPrompt";

/** Mails the link that confirms an address. Notifications go only to one that is confirmed. */
export function ConfirmAddress({ email }: { email: string }) {
  async function send() {
    await withParent((consent) => setEmail(email, consent));
    return t("The link is on its way. Open it, and you are done.");
  }
  return (
    <Form minor submit={t("Send me the link")} onSubmit={send}>
      <p>
        {t("To be notified by email, confirm {email} by a link that we send to it.", {
          email: said(email),
        })}
      </p>
    </Form>
  );
}
