import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { makeDeviceLink } from "../../api/client";
import { offered } from "../../api/view";
import { notifications, sounds } from "../../app/preferences";
import { player } from "../../app/session";
import { safety } from "../../strings/en/safety";
import { table as say } from "../../strings/en/table";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { QrLinkSheet } from "../../ui/QrLinkSheet";
import { Sheet } from "../../ui/Sheet";
import { Switch } from "../../ui/Switch";
import { toast } from "../../ui/Toasts";
import { Invitation } from "./Invitation";
import type { LiveTable } from "./liveTable";
import { SeatMenu } from "./SeatMenu";
import { Seats, Watchers } from "./Seats";
import { askToNotify, canNotify } from "./turnAlerts";

export function TableMenu(live: LiveTable) {
  const { id, code, view, presence, send, socket } = live;
  const { route } = useLocation();
  const [open, setOpen] = useState<"menu" | "leave" | "device" | null>(null);
  const close = () => setOpen(null);
  const started = view.status !== "open";

  async function leave() {
    const answer = await send({ type: "leave" });
    if (answer.accepted && !started) route("/");
  }

  async function linkToThisTable() {
    const link = await makeDeviceLink();
    return { ...link, url: `${link.url}?next=/tables/${id}` };
  }

  return (
    <>
      <IconButton icon="more" label={say.menu} onClick={() => setOpen("menu")} />
      {open === "menu" && (
        <Sheet title={say.menu} onClose={close}>
          {started && (
            <>
              <Seats
                view={view}
                presence={presence}
                tool={(sitter) => <SeatMenu {...live} sitter={sitter} />}
              />
              <Watchers view={view} presence={presence} />
            </>
          )}
          <div class="tiles">
            {offered(view, "pause") && (
              <Button icon="pause" onClick={() => send({ type: "pause" }).then(close)}>
                {say.pause}
              </Button>
            )}
            {view.status === "playing" && (
              <LinkButton icon="replay" href={`/tables/${id}/replay`}>
                {say.replaySoFar}
              </LinkButton>
            )}
            {socket.table.sheltered && view.visibility === "private" && (
              <LinkButton icon="lock" href={`/join/${code}/parent`}>
                {safety.askParent}
              </LinkButton>
            )}
            <LinkButton icon="tv" href={`/tv/${code}`}>
              {say.showOnTv}
            </LinkButton>
            {player.value && view.you !== null && (
              <Button icon="device" onClick={() => setOpen("device")}>
                {say.moveDevice}
              </Button>
            )}
            {offered(view, "leave") && (
              <Button icon="leave" onClick={() => setOpen("leave")}>
                {say.leave}
              </Button>
            )}
          </div>
          <Alerts />
          {started && <Invitation {...live} />}
          {view.seed_hash && <small class="soft seal">{say.seal(view.seed_hash)}</small>}
        </Sheet>
      )}
      {open === "device" && (
        <QrLinkSheet
          title={say.moveDevice}
          hint={say.moveDeviceHint}
          make={linkToThisTable}
          onClose={close}
        />
      )}
      {open === "leave" && (
        <Confirm title={say.leaveTitle} yes={say.leaveYes} onYes={leave} onClose={close}>
          <p>{started ? say.leavePlaying : say.leaveOpen}</p>
        </Confirm>
      )}
    </>
  );
}

function Alerts() {
  async function notify(on: boolean) {
    notifications.value = on;
    if (!on || (await askToNotify())) return;
    notifications.value = false;
    toast(say.notifyRefused);
  }
  function sound(on: boolean) {
    sounds.value = on;
  }
  return (
    <div>
      <Switch label={say.sounds} on={sounds.value} onChange={sound} />
      {canNotify() && <Switch label={say.notify} on={notifications.value} onChange={notify} />}
    </div>
  );
}
