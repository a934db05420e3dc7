import { sounds } from "../app/preferences";
import { t } from "../locales/i18n";
import { IconButton } from "../ui/Button";

export function MuteButton() {
  const on = sounds.value;
  const toggle = () => {
    sounds.value = !on;
  };
  return (
    <IconButton
      icon={on ? "sound" : "muted"}
      label={on ? t("Turn the sound off") : t("Turn the sound on")}
      onClick={toggle}
    />
  );
}
