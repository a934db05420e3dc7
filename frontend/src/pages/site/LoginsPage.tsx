import { useState } from "preact/hooks";
import type { ProviderSettings } from "../../api/types";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Field, type Fields, Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { Rows } from "../../ui/Rows";
import { Section } from "../../ui/Section";
import { Sheet } from "../../ui/Sheet";
import { toastFailure } from "../../ui/Toasts";
import { UserText } from "../../ui/UserText";
import { useLoad } from "../../ui/useLoad";
import { SETTING_NAMES } from "../moderation/labels";
import { listProviders, setProvider } from "./client";
import { SiteLayout, SiteSwitch } from "./SiteLayout";

export function LoginsPage() {
  return (
    <SiteLayout>
      <div class="console-columns">
        <Providers />
        <Section title={t("Spam")}>
          <SiteSwitch
            setting="spam_check"
            hint={t(
              "The browser of each new guest or account does a moment’s computing, with no puzzle and no outside service. People with an invitation link skip it. It needs HTTPS.",
            )}
          />
        </Section>
      </div>
    </SiteLayout>
  );
}

function Providers() {
  const providers = useLoad(listProviders, []);
  const [editing, setEditing] = useState<ProviderSettings | null>(null);
  function close() {
    setEditing(null);
    providers.retry();
  }
  return (
    <Section title={SETTING_NAMES.provider}>
      <p class="soft">
        {t(
          "Each one that you set up gets a button on the log-in page. It never opens an existing account until that account’s owner links it.",
        )}
      </p>
      <Loaded load={providers}>
        {({ results }) => (
          <Rows>
            {results.map((provider) => (
              <li key={provider.id}>
                <p>
                  <UserText text={provider.name} />
                  <small>{provider.configured ? t("In use") : t("Not set up")}</small>
                </p>
                <Button onClick={() => setEditing(provider)}>
                  {provider.configured ? t({ message: "Change", context: "verb" }) : t("Set it up")}
                </Button>
              </li>
            ))}
          </Rows>
        )}
      </Loaded>
      {editing && <ProviderSheet {...editing} onClose={close} />}
    </Section>
  );
}

function ProviderSheet({ onClose, ...provider }: ProviderSettings & { onClose: () => void }) {
  async function save(field: Fields, id: string) {
    const [client_id, secret, name, issuer] = [
      field("client_id"),
      field("secret"),
      field("name"),
      field("issuer"),
    ];
    await setProvider(provider.id, { client_id, secret, name, issuer, id });
    onClose();
  }
  return (
    <Sheet title={provider.name} onClose={onClose}>
      <p>
        {t(
          "Register this site with the provider as a web application, with this redirect address. It gives you a client ID and a secret.",
        )}
      </p>
      <CopyField label={t("Redirect address")} text={provider.callback} />
      <Form submit={t("Save")} onSubmit={save}>
        {provider.id === "openid" && (
          <>
            <Field
              name="name"
              label={t("Name on the button")}
              defaultValue={provider.configured ? provider.name : ""}
              maxLength={40}
              autocomplete="off"
            />
            <Field
              name="issuer"
              type="url"
              label={t("The provider’s address")}
              hint={t("Its issuer URL. Links that players made work only with the same address.")}
              defaultValue={provider.issuer}
              maxLength={191}
            />
          </>
        )}
        <Field
          name="client_id"
          label={t("Client ID")}
          defaultValue={provider.client_id}
          maxLength={191}
          autocomplete="off"
        />
        <Field
          name="secret"
          type="password"
          label={t("Client secret")}
          maxLength={191}
          autocomplete="new-password"
        />
      </Form>
      {provider.configured && (
        <>
          <p class="soft">
            {t("If you stop using it, players who have no password need a reset link.")}
          </p>
          <Button onClick={() => setProvider(provider.id, null).then(onClose, toastFailure)}>
            {t("Stop using it")}
          </Button>
        </>
      )}
    </Sheet>
  );
}
