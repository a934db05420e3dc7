import { useState } from "preact/hooks";
import { twoFactor } from "../../api/accounts";
import type { Credentials } from "../../api/types";
import { t } from "../../locales/i18n";
import { CopyField } from "../../ui/CopyField";
import { Field, type Fields, Form } from "../../ui/Form";
import { QrCode } from "../../ui/QrCode";
import { Section } from "../../ui/Section";
import { withParent } from "./ParentPrompt";

export function TwoFactor({
  two_factor: on,
  has_password,
  onChange,
}: Credentials & { onChange: () => void }) {
  const [scanning, setScanning] = useState<{ key: string; address: string } | null>(null);
  const [recovery, setRecovery] = useState<string[]>([]);

  async function confirm(field: Fields) {
    await twoFactor.confirmPassword(field("password"));
    if (on) await withParent(twoFactor.turnOff).then(onChange);
    else setScanning(await twoFactor.newKey());
    setRecovery([]);
  }

  async function activate(field: Fields) {
    setRecovery(await withParent((consent) => twoFactor.turnOn(field("code"), consent)));
    setScanning(null);
    onChange();
  }

  if (!has_password) {
    return (
      <Section title={t("Two-factor login")}>
        <p>{t("Set a password first, and you can add a code from an authenticator app.")}</p>
      </Section>
    );
  }
  return (
    <Section title={t("Two-factor login")}>
      <p>
        {scanning
          ? t("Scan this with your authenticator app, or type in the key.")
          : on
            ? t("Logging in takes a code from your authenticator app.")
            : t("Add a code from an authenticator app to your password.")}
      </p>
      {recovery.length > 0 && (
        <p>{t("Keep these recovery codes. Each logs you in once, if you lose your phone.")}</p>
      )}
      {recovery.length > 0 && <CopyField label={t("Recovery codes")} text={recovery.join(" ")} />}
      {scanning ? (
        <Form key="code" minor submit={t("Turn it on")} onSubmit={activate}>
          <QrCode text={scanning.address} label={t("QR code of the link")} />
          <CopyField
            label={t({ message: "Key", comment: "The secret for an authenticator app." })}
            text={scanning.key}
          />
          <Field
            name="code"
            label={t({ message: "Code", comment: "A one-time code for logging in." })}
            inputMode="numeric"
            autocomplete="one-time-code"
          />
        </Form>
      ) : (
        <Form minor submit={on ? t("Turn it off") : t("Set it up")} onSubmit={confirm}>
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
