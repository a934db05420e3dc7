import { t } from "../../locales/i18n";
import { Choice } from "../../ui/Choice";

interface Props {
  usual: number;
  /** Null stands for the usual number. */
  value: number | null;
  onChange: (points: number | null) => void;
}

export function PointsChoice({ usual, value, onChange }: Props) {
  const chosen = value ?? usual;
  const offered = [0.5, 1, 1.5, 2].map((times) => Math.round(usual * times));
  const all = [...new Set([...offered, chosen])].sort((a, b) => a - b);
  return (
    <Choice
      label={t("Points to win")}
      options={all.map((points) => ({ value: points, label: points }))}
      value={chosen}
      onChange={(points) => onChange(points === usual ? null : points)}
      hint={chosen === usual ? undefined : t("Only a game to {usual} can be rated.", { usual })}
    />
  );
}
