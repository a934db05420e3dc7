import type { View } from "../../api/types";
import { hasEnded, nameOf, sharesDevice } from "../../api/view";
import { t } from "../../locales/i18n";
import { Icon } from "../../ui/Icon";

interface Props {
  /** The table as it is now, not at the step on show. */
  view: View;
  value: string;
  onChange: (perspective: string) => void;
}

export function PerspectivePicker({ view, value, onChange }: Props) {
  const ended = hasEnded(view);
  const seats = view.seats.filter(
    ({ seat }) => ended || (seat === view.you && !sharesDevice(view)),
  );
  return (
    <label class="perspective-picker">
      <Icon name="eye" />
      <select
        aria-label={t("Through whose eyes")}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        <option value="public">
          {t({ message: "Spectator", comment: "A replay as a spectator saw the game." })}
        </option>
        {seats.map(({ seat }) => (
          <option key={seat} value={`seat:${seat}`}>
            {t("{name}’s view", { name: nameOf(view, seat) })}
          </option>
        ))}
        {ended && <option value="all">{t("All secrets")}</option>}
      </select>
    </label>
  );
}
