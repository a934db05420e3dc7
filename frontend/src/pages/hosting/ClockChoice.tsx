import { t } from "../../locales/i18n";
import { Choice } from "../../ui/Choice";

const CLOCKS = [null, 30, 60, 120];

interface Props {
  value: number | null;
  onChange: (seconds: number | null) => void;
}

export function ClockChoice(props: Props) {
  const options = CLOCKS.map((value) => ({ value, label: clockLabel(value) }));
  return <Choice label={t("Time for each move")} options={options} {...props} />;
}

function clockLabel(seconds: number | null): string {
  if (seconds === null) return t("No clock");
  return seconds % 60
    ? t("{seconds} s", { seconds })
    : t("{minutes} min", { minutes: seconds / 60 });
}
