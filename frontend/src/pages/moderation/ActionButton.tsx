import { useState } from "preact/hooks";
import { moderation as say } from "../../strings/en/moderation";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Sheet } from "../../ui/Sheet";
import { ReasonPicker } from "../safety/ReasonPicker";
import { act } from "./client";

const HOURS = [1, 24, 168, null];
const HOUR_MS = 3_600_000;

interface Props {
  label: string;
  /** Under `moderation/`. It is sent `fields`, the reason, and for a timed act `until`. */
  path: string;
  fields?: object;
  timed?: boolean;
  usual?: string[];
  primary?: boolean;
  onDone: () => void;
}

/** A button for one act, which asks for its reason. */
export function ActionButton({ label, path, fields, timed, usual, primary, onDone }: Props) {
  const [open, setOpen] = useState(false);
  const [hours, setHours] = useState<number | null>(24);
  async function send(reason: string) {
    const until = timed && hours ? new Date(Date.now() + hours * HOUR_MS).toISOString() : undefined;
    await act(path, { ...fields, reason, until });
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
              label={say.howLong}
              options={HOURS.map((value) => ({ value, label: say.hours(value) }))}
              value={hours}
              onChange={setHours}
            />
          )}
          <p>{say.why}</p>
          <ReasonPicker usual={usual} onGiven={send} />
        </Sheet>
      )}
    </>
  );
}
