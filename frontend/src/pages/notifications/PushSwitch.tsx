import { useState } from "preact/hooks";
import { Problem } from "../../api/http";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Switch } from "../../ui/Switch";
import { canPush, needsHomeScreen, pushingTo, turnPushOff, turnPushOn } from "./push";

/** Turns push messages on or off in this browser, or explains why it cannot have them. */
export function PushSwitch() {
  const [trying, setTrying] = useState(false);
  const [fault, setFault] = useState("");
  const player = me.value?.id ?? "";

  async function turnOn() {
    setTrying(true);
    setFault("");
    try {
      if (!(await turnPushOn(player))) {
        setFault(t("This browser’s settings do not allow notifications from this site."));
      }
    } catch (error) {
      const refused = t("This browser could not reach its push service. Try again later.");
      setFault(error instanceof Problem ? error.message : refused);
    }
    setTrying(false);
  }

  if (!canPush()) return <p class="soft">{whyNoPush()}</p>;
  return (
    <div>
      <Switch
        label={t("Notify me on this device, even when the site is closed")}
        on={trying || pushingTo.value === player}
        onChange={(on) => (on ? turnOn() : turnPushOff())}
      />
      {fault && (
        <p class="form-word bad" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

function whyNoPush(): string {
  if (!isSecureContext) return t("A device can be notified only by a site that uses HTTPS.");
  return needsHomeScreen()
    ? t(
        "To be notified on an iPhone or iPad, tap Share and then “Add to Home Screen”. Open the site from there, log in, and turn notifications on under the bell.",
      )
    : t("This browser cannot show notifications while the site is closed.");
}
