import { useId } from "preact/hooks";
import { t } from "../../../locales/i18n";
import { Avatar } from "../../../ui/Avatar";
import { ANIMAL_NAMES, type Animal } from "../../../ui/avatars";
import "../../../ui/Choice.css";
import "./AvatarChoice.css";

interface Props {
  /** The seat whose colour the animals are shown on. */
  seat: number;
  free: Animal[];
  value: Animal | null;
  onChange: (animal: Animal) => void;
}

export function AvatarChoice({ seat, free, value, onChange }: Props) {
  const group = useId();
  return (
    <fieldset class="avatar-choice" aria-label={t("Animals")}>
      {(Object.keys(ANIMAL_NAMES) as Animal[]).map((avatar) => (
        <label key={avatar} class="choice-tile" title={ANIMAL_NAMES[avatar]}>
          <input
            type="radio"
            name={group}
            aria-label={ANIMAL_NAMES[avatar]}
            checked={avatar === value}
            disabled={avatar !== value && !free.includes(avatar)}
            onChange={() => onChange(avatar)}
          />
          <Avatar seat={{ seat, avatar, name: null }} />
        </label>
      ))}
    </fieldset>
  );
}
