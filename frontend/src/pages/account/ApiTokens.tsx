import { useState } from "preact/hooks";
import { listTokens, makeToken, revokeToken } from "../../api/safety";
import { listings } from "../../strings/en/listings";
import { privacy as say } from "../../strings/en/safety";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Field, Form } from "../../ui/Form";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";

export function ApiTokens() {
  const { value, retry } = useLoad(listTokens, []);
  const [secret, setSecret] = useState("");
  async function make(field: (name: string) => string) {
    setSecret((await makeToken(field("label"))).secret);
    retry();
  }
  function revoke(id: string) {
    setSecret("");
    revokeToken(id).then(retry, toastFailure);
  }
  return (
    <Section title={say.tokens}>
      <Rows>
        {(value?.results ?? []).map(({ id, label, made_at }) => (
          <li key={id}>
            <p>
              <UserText text={label} />
              <small>{listings.when(made_at)}</small>
            </p>
            <Button onClick={() => revoke(id)}>{say.revoke}</Button>
          </li>
        ))}
      </Rows>
      {secret && <CopyField label={say.token} text={secret} />}
      {secret && <p role="status">{say.tokenOnce}</p>}
      <Form minor submit={say.makeToken} onSubmit={make}>
        <Field
          name="label"
          label={say.tokenLabel}
          hint={say.tokenHint}
          maxLength={60}
          autocomplete="off"
        />
      </Form>
    </Section>
  );
}
