import { useState } from "preact/hooks";
import { advice as say } from "../../../strings/en/advice";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import "./ClueAdvice.css";
import { Crumb } from "./Crumb";

/** A cluegiver's way to the page of advice. */
export function ClueAdvice() {
  const [open, setOpen] = useState(false);
  return (
    <p class="advice-opener">
      <Button kind="quiet" icon="help" onClick={() => setOpen(true)}>
        {say.title}
      </Button>
      {open && (
        <Sheet title={say.title} onClose={() => setOpen(false)}>
          <p>{say.lead}</p>
          <ol class="advice">
            {say.tips.map(({ title, text, example }) => (
              <li key={title}>
                <h3>{title}</h3>
                <p>{text}</p>
                <Crumb text={example} />
              </li>
            ))}
          </ol>
          <p class="soft">{say.fairPlay}</p>
        </Sheet>
      )}
    </p>
  );
}
