import { useState } from "preact/hooks";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button, IconButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { QrLinkSheet } from "../../ui/QrLinkSheet";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { ACTION_NAMES } from "../moderation/labels";
import { listInvitations, makeInvitation, revokeInvitation } from "./client";

const DAYS = [1, 7, 30];

export function Invitations() {
  const invitations = useLoad(listInvitations, []);
  const [days, setDays] = useState(7);
  const [shown, setShown] = useState<string | null>(null);
  async function make(field: Fields, id: string) {
    const asked = { label: field("label"), uses: Number(field("uses")), hours: days * 24, id };
    setShown((await makeInvitation(asked)).url);
    invitations.retry();
  }
  return (
    <Section title={t("Invitation links")}>
      <Loaded load={invitations}>
        {({ results }) => (
          <Rows empty={t("No link is open. A link lets people sign up even when others cannot.")}>
            {results.map(({ id, url, label, used, uses, expires_at }) => (
              <li key={id}>
                <p>
                  <UserText text={label || t("An invitation")} />
                  <small>
                    {t("{used} of {uses} used. It ends at {time}.", {
                      used,
                      uses,
                      time: formatTime(expires_at),
                    })}
                  </small>
                </p>
                <IconButton icon="qr" label={t("Show the link")} onClick={() => setShown(url)} />
                <Button onClick={() => revokeInvitation(id).then(invitations.retry, toastFailure)}>
                  {t("Revoke")}
                </Button>
              </li>
            ))}
          </Rows>
        )}
      </Loaded>
      <Form minor submit={ACTION_NAMES.invite} onSubmit={make}>
        <Field
          name="label"
          label={t("Who is it for? (optional)")}
          maxLength={60}
          required={false}
          autocomplete="off"
        />
        <Field
          name="uses"
          type="number"
          label={t("How many people?")}
          defaultValue="1"
          min={1}
          max={1000}
        />
        <Choice
          label={t("For how long?")}
          options={DAYS.map((days) => ({
            value: days,
            label: t("{days, plural, one {# day} other {# days}}", { days }),
          }))}
          value={days}
          onChange={setDays}
        />
      </Form>
      {shown && (
        <QrLinkSheet
          title={t("An invitation")}
          hint={t("Whoever opens it can sign up, until it runs out.")}
          make={async () => ({ url: shown })}
          onClose={() => setShown(null)}
        />
      )}
    </Section>
  );
}
