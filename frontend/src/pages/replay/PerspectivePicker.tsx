import type { View } from "../../api/types";
import { hasEnded, nameOf } from "../../api/view";
import { replay as say } from "../../strings/en/replay";
import { Icon } from "../../ui/Icon";

interface Props {
  /** The table as it is now, not at the step on show. */
  view: View;
  value: string;
  onChange: (perspective: string) => void;
}

export function PerspectivePicker({ view, value, onChange }: Props) {
  const ended = hasEnded(view);
  const seats = view.seats.filter(({ seat }) => ended || seat === view.you);
  return (
    <label class="perspective-picker">
      <Icon name="eye" />
      <select
        aria-label={say.perspective}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        <option value="public">{say.public}</option>
        {seats.map(({ seat }) => (
          <option key={seat} value={`seat:${seat}`}>
            {say.seat(nameOf(view, seat))}
          </option>
        ))}
        {ended && <option value="all">{say.all}</option>}
      </select>
    </label>
  );
}
