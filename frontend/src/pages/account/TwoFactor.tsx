import { useState } from "preact/hooks";
import { twoFactor } from "../../api/accounts";
import { common } from "../../strings/en/common";
import { privacy as say } from "../../strings/en/safety";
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
    <Section title={say.twoFactor}>
      <p>{scanning ? say.scan : state.on ? say.twoFactorOn : say.twoFactorOff}</p>
      {recovery.length > 0 && <p>{say.recovery}</p>}
      {recovery.length > 0 && <CopyField label={say.recoveryCodes} text={recovery.join(" ")} />}
      {scanning && !state.on ? (
        <Form minor submit={say.activate} onSubmit={activate}>
          <QrCode text={state.address} label={common.qrCode} />
          <CopyField label={say.key} text={state.key} />
          <Field name="code" label={say.code} inputMode="numeric" autocomplete="one-time-code" />
        </Form>
      ) : (
        <Form minor submit={state.on ? say.deactivate : say.setUp} onSubmit={confirm}>
          <Field
            name="password"
            type="password"
            label={say.yourPassword}
            autocomplete="current-password"
          />
        </Form>
      )}
    </Section>
  );
}
