import { useId } from "preact/hooks";
import "./Form.css";

interface Props {
  label: string;
  options: [value: string, label: string][];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, value, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
