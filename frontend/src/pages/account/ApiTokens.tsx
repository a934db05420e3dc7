import { useState } from "preact/hooks";
import { listTokens, makeToken, revokeToken } from "../../api/safety";
import { formatTime } from "../../locales/format";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Field, Form } from "../../ui/Form";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { withParent } from "./ParentPrompt";

export function ApiTokens() {
  const { value, retry } = useLoad(listTokens, []);
  const [secret, setSecret] = useState("");
  async function make(field: (name: string) => string) {
    setSecret((await withParent((consent) => makeToken(field("label"), consent))).secret);
    retry();
  }
  function revoke(id: string) {
    setSecret("");
    revokeToken(id).then(retry, toastFailure);
  }
  return (
    <Section title={t("API tokens")}>
      <Rows>
        {(value?.results ?? []).map(({ id, label, made_at }) => (
          <li key={id}>
            <p>
              <UserText text={label} />
              <small>{formatTime(made_at)}</small>
            </p>
            <Button onClick={() => revoke(id)}>{t("Revoke")}</Button>
          </li>
        ))}
      </Rows>
      {secret && <CopyField label={t("Your new token")} text={secret} />}
      {secret && <p role="status">{t("Copy it now. It will not be shown again.")}</p>}
      <Form minor submit={t("Make a token")} onSubmit={make}>
        <Field
          name="label"
          label={t("What is it for?")}
          hint={t("A program that has the token can do all that you can.")}
          maxLength={60}
          autocomplete="off"
        />
      </Form>
    </Section>
  );
}
