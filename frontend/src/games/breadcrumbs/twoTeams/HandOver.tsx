import { useState } from "preact/hooks";
import type { Send, View } from "../../../api/types";
import { choices, nameOf, offered } from "../../../api/view";
import { t } from "../../../locales/i18n";
import { ActionBar } from "../../../ui/ActionBar";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";

/** Lets a team change its cluegiver before the phrase is picked. */
export function HandOver({ view, send }: { view: View; send: Send }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const mates = choices<number>(offered(view, "make_cluegiver"), "seat");
  if (!mates.length) return null;
  return (
    <>
      <ActionBar>
        <Button icon="shuffle" onClick={() => setOpen(true)}>
          {t("Change the cluegiver")}
        </Button>
      </ActionBar>
      {open && (
        <Sheet title={t("Change the cluegiver")} onClose={close}>
          {mates.map((seat) => (
            <Button key={seat} onClick={() => send({ type: "make_cluegiver", seat }).then(close)}>
              {t("Let {name} give the clues", { name: nameOf(view, seat) })}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
