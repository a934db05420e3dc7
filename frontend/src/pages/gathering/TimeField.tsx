import { t } from "../../locales/i18n";
import { Field, type Fields } from "../../ui/Form";

export function TimeField({ time }: { time?: string | null }) {
  return (
    <Field
      name="time"
      type="datetime-local"
      required={false}
      min={onThisClock(new Date())}
      defaultValue={time ? onThisClock(new Date(time)) : ""}
      label={t("Set it for a time (optional)")}
      hint={t("People can add it to their calendars. You still start each round yourself.")}
    />
  );
}

export const timeIn = (field: Fields) =>
  field("time") ? new Date(field("time")).toISOString() : null;

const onThisClock = (time: Date) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
