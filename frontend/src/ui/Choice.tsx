import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./Choice.css";

interface Props<T> {
  label: string;
  options: { value: T; label: ComponentChildren }[];
  value: T;
  onChange: (value: T) => void;
  hint?: string;
}

/** Radio buttons, drawn as a row of tiles. */
export function Choice<T>({ label, options, value, onChange, hint }: Props<T>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="choice-tiles">
        {options.map((option) => (
          <label key={option.value} class="choice-tile">
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <p class="soft">{hint}</p>}
    </fieldset>
  );
}
