import { useState } from "preact/hooks";
import { uuid } from "../../api/uuid";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Sheet } from "../../ui/Sheet";
import { ReasonPicker } from "../safety/ReasonPicker";
import { act } from "./client";

const HOURS = [1, 24, 168, null];
const HOUR_MS = 3_600_000;

interface Props {
  label: string;
  /**
   * The route under `moderation/`. It is sent `fields`, the reason, and `until` if `timed` is set.
   */
  path: string;
  fields?: object;
  timed?: boolean;
  usual?: string[];
  primary?: boolean;
  /** The player whom it concerns is shown the reason. */
  shown?: boolean;
  onDone: () => void;
}

/** A button for a moderator's action. It asks for the reason first. */
export function ActionButton({ label, path, fields, timed, usual, primary, shown, onDone }: Props) {
  const [open, setOpen] = useState(false);
  const [hours, setHours] = useState<number | null>(24);
  // The id lasts until the act succeeds, so that trying again after a lost answer counts once.
  const [id, setId] = useState(uuid);
  async function send(reason: string) {
    const until = timed && hours ? new Date(Date.now() + hours * HOUR_MS).toISOString() : undefined;
    await act(path, { ...fields, reason, until, id });
    setId(uuid());
    setOpen(false);
    onDone();
  }
  return (
    <>
      <Button kind={primary ? "primary" : "plain"} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          {timed && (
            <Choice
              label={t("For how long?")}
              options={HOURS.map((value) => ({ value, label: duration(value) }))}
              value={hours}
              onChange={setHours}
            />
          )}
          <p>{t("Tap a reason to go ahead. It goes in the log.")}</p>
          {shown && (
            <p class="form-word">
              {t("The player will read the reason, so do not say who reported them.")}
            </p>
          )}
          <ReasonPicker usual={usual} onGiven={send} />
        </Sheet>
      )}
    </>
  );
}

function duration(hours: number | null): string {
  if (hours === null) return t("For good");
  if (hours % 168 === 0) {
    return t("{weeks, plural, one {# week} other {# weeks}}", { weeks: hours / 168 });
  }
  if (hours % 24 === 0) {
    return t("{days, plural, one {# day} other {# days}}", { days: hours / 24 });
  }
  return t("{hours, plural, one {# hour} other {# hours}}", { hours });
}
