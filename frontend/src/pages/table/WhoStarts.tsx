import type { View } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import { t } from "../../locales/i18n";
import { Choice } from "../../ui/Choice";

interface Props {
  view: View;
  /** The host's own choice, if they have made one. */
  first: number | null;
  onChange: (first: number | null) => void;
}

/** Says who goes first, and lets a private table's host choose. A rematch leaves nothing to chance. */
export function WhoStarts({ view, first, onChange }: Props) {
  const next = view.next_starter;
  const starters = choices<number>(offered(view, "start"), "first");
  if (starters.length === 0) {
    return next === null ? null : (
      <p>{t("It’s {name}’s turn to go first.", { name: nameOf(view, next) })}</p>
    );
  }
  return (
    <Choice
      label={t("Who starts?")}
      options={(next === null ? [null, ...starters] : starters).map((value) => ({
        value,
        label:
          value === null
            ? t({ message: "Chance", comment: "The first player is chosen at random." })
            : nameOf(view, value),
      }))}
      value={first ?? next}
      onChange={onChange}
    />
  );
}
