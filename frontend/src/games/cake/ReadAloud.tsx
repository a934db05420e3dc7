import { readAloud } from "../../app/preferences";
import { t } from "../../locales/i18n";
import { CAN_SPEAK, reading, setReading } from "../../sound/speech";
import { Button, IconButton } from "../../ui/Button";
import "./ReadAloud.css";

export function ReadAloudSwitch() {
  if (!CAN_SPEAK) return null;
  const on = reading.value;
  return (
    <IconButton
      icon="speech"
      label={t("Read aloud")}
      aria-pressed={on}
      onClick={() => setReading(!on)}
    />
  );
}

/** Says what the game is about, and asks once on each device whether to read it aloud. */
export function ReadAloudOffer() {
  if (!CAN_SPEAK || readAloud.value !== null) return null;
  return (
    <section class="cake-offer" aria-label={t("Shall I read the game aloud?")}>
      <p>{t("Find out who ate the cake, when, and with which drink.")}</p>
      <strong>{t("Shall I read the game aloud?")}</strong>
      <Button onClick={() => setReading(false)}>{t("No, thanks")}</Button>
      <Button icon="speech" onClick={() => setReading(true)}>
        {t("Yes, read it")}
      </Button>
    </section>
  );
}
