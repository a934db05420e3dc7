import { useContext, useState } from "preact/hooks";
import { report, setBlocked } from "../../api/safety";
import type { NewReport } from "../../api/types";
import { uuid } from "../../api/uuid";
import { said } from "../../api/view";
import { player } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { toast, toastFailure } from "../../ui/Toasts";
import { InAGathering } from "./inAGathering";
import { ReasonPicker } from "./ReasonPicker";

interface Props
  extends Pick<NewReport, "player" | "table" | "version" | "message" | "pack" | "gathering"> {
  name: string | null;
}

/** Reports another player. It is hidden for the viewer's own text, and if either has no name. */
export function ReportButton(props: Props) {
  const [open, setOpen] = useState(false);
  if (!player.value || player.value.id === props.player || props.name === null) return null;
  return (
    <>
      <IconButton
        icon="flag"
        label={t("Report {name}", { name: said(props.name) })}
        onClick={() => setOpen(true)}
      />
      {open && <ReportSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ReportSheet({ name, onClose, ...about }: Props & { onClose: () => void }) {
  const [id] = useState(uuid);
  const inAGathering = useContext(InAGathering);
  const done = (words: string) => () => {
    toast(words);
    onClose();
  };
  return (
    <Sheet title={t("Report {name}", { name: said(name) })} onClose={onClose}>
      <p>{t("Which rule did they break? They will not be told who reported them.")}</p>
      <ReasonPicker
        onGiven={(reason) =>
          report({ ...about, id, reason }).then(
            done(t("Thank you. A moderator will look, and you will hear what came of it.")),
          )
        }
      />
      <div class="tiles">
        <Button
          kind="quiet"
          icon="lock"
          onClick={() =>
            setBlocked(about.player, true).then(
              done(t("Blocked. You can undo that on your account page.")),
              toastFailure,
            )
          }
        >
          {t("Block them")}
        </Button>
        {!inAGathering && (
          <LinkButton kind="quiet" icon="chart" href={`/players/${about.player}`}>
            {t("Their record")}
          </LinkButton>
        )}
      </div>
    </Sheet>
  );
}
