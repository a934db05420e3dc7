import { useState } from "preact/hooks";
import { twoFactor } from "../../api/accounts";
import { t } from "../../locales/i18n";
import { CopyField } from "../../ui/CopyField";
import { Field, Form } from "../../ui/Form";
import { QrCode } from "../../ui/QrCode";
import { Section } from "../../ui/Section";
import { useLoad } from "../../ui/useLoad";

export function TwoFactor() {
  const { value: state, retry } = useLoad(twoFactor.state, []);
  const [scanning, setScanning] = useState(false);
  const [recovery, setRecovery] = useState<string[]>([]);
  if (!state) return null;

  async function confirm(field: (name: string) => string) {
    await twoFactor.confirmPassword(field("password"));
    if (state?.on) await twoFactor.turnOff().then(retry);
    setScanning(!state?.on);
    setRecovery([]);
  }

  async function activate(field: (name: string) => string) {
    setRecovery(await twoFactor.turnOn(field("code")));
    setScanning(false);
    retry();
  }

  return (
    <Section title={t("Two-factor login")}>
      <p>
        {scanning
          ? t("Scan this with your authenticator app, or type in the key.")
          : state.on
            ? t("Logging in takes a code from your authenticator app.")
            : t("Add a code from an authenticator app to your password.")}
      </p>
      {recovery.length > 0 && (
        <p>{t("Keep these recovery codes. Each logs you in once, if you lose your phone.")}</p>
      )}
      {recovery.length > 0 && <CopyField label={t("Recovery codes")} text={recovery.join(" ")} />}
      {scanning && !state.on ? (
        <Form minor submit={t("Turn it on")} onSubmit={activate}>
          <QrCode text={state.address} label={t("QR code of the link")} />
          <CopyField
            label={t({ message: "Key", comment: "The secret for an authenticator app." })}
            text={state.key}
          />
          <Field
            name="code"
            label={t({ message: "Code", comment: "A one-time code for logging in." })}
            inputMode="numeric"
            autocomplete="one-time-code"
          />
        </Form>
      ) : (
        <Form minor submit={state.on ? t("Turn it off") : t("Set it up")} onSubmit={confirm}>
          <Field
            name="password"
            type="password"
            label={t("Your password")}
            autocomplete="current-password"
          />
        </Form>
      )}
    </Section>
  );
}
