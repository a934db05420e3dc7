import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { offered } from "../../api/view";
import { table as say } from "../../strings/en/table";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Sheet } from "../../ui/Sheet";
import { Invitation } from "./Invitation";
import type { Visit } from "./visit";

export function TableMenu(visit: Visit) {
  const { id, view, send } = visit;
  const { route } = useLocation();
  const [open, setOpen] = useState<"menu" | "leave" | null>(null);
  const close = () => setOpen(null);
  const started = view.status !== "open";

  async function leave() {
    const answer = await send({ type: "leave" });
    if (answer.accepted && !started) route("/");
  }

  return (
    <>
      <IconButton icon="more" label={say.menu} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Sheet title={say.menu} onClose={close}>
          <Invitation {...visit} />
          {view.status === "playing" && (
            <LinkButton icon="replay" href={`/tables/${id}/replay`}>
              {say.replaySoFar}
            </LinkButton>
          )}
          {offered(view, "leave") && (
            <Button icon="leave" onClick={() => setOpen("leave")}>
              {say.leave}
            </Button>
          )}
        </Sheet>
      )}
      {open === "leave" && (
        <Confirm title={say.leaveTitle} yes={say.leaveYes} onYes={leave} onClose={close}>
          <p>{started ? say.leavePlaying : say.leaveOpen}</p>
        </Confirm>
      )}
    </>
  );
}
