import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { makeDeviceLink } from "../../api/credentials";
import { offered } from "../../api/view";
import { LanguageSheet } from "../../app/LanguageMenu";
import { notifications } from "../../app/preferences";
import { player } from "../../app/session";
import { t } from "../../locales/i18n";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { QrLinkSheet } from "../../ui/QrLinkSheet";
import { Sheet } from "../../ui/Sheet";
import { Switch } from "../../ui/Switch";
import { toast } from "../../ui/Toasts";
import { withParent } from "../account/ParentPrompt";
import { ChatChoice } from "../hosting/ChatChoice";
import { PushSwitch } from "../notifications/PushSwitch";
import { AvatarButton } from "./avatars/AvatarButton";
import { Invitation } from "./Invitation";
import type { LiveTable } from "./liveTable";
import { SeatMenu } from "./SeatMenu";
import { Seats, Watchers } from "./Seats";
import { askToNotify, canNotify } from "./turnAlerts";

export function TableMenu(live: LiveTable) {
  const { id, code, view, presence, send } = live;
  const { route } = useLocation();
  const [open, setOpen] = useState<"menu" | "leave" | "device" | "language" | null>(null);
  const close = () => setOpen(null);
  const started = view.status !== "open";

  async function leave() {
    const answer = await send({ type: "leave" });
    if (answer.accepted && !started) route("/");
  }

  async function linkToThisTable() {
    const link = await withParent(makeDeviceLink);
    return { ...link, url: `${link.url}?next=/tables/${id}` };
  }

  return (
    <>
      <IconButton
        icon="more"
        label={t({ message: "Table", comment: "A table at which a game is played." })}
        onClick={() => setOpen("menu")}
      />
      {open === "menu" && (
        <Sheet
          title={t({ message: "Table", comment: "A table at which a game is played." })}
          onClose={close}
        >
          {started && (
            <>
              <Seats
                view={view}
                presence={presence}
                portrait={(sitter) => <AvatarButton {...live} sitter={sitter} />}
                tool={(sitter) => <SeatMenu {...live} sitter={sitter} />}
              />
              <Watchers view={view} presence={presence} />
            </>
          )}
          <div class="tiles">
            {offered(view, "pause") && (
              <Button icon="pause" onClick={() => send({ type: "pause" }).then(close)}>
                {view.options.correspondence ? t("Pause for a holiday") : t("Pause the game")}
              </Button>
            )}
            {view.status === "playing" && (
              <LinkButton icon="replay" href={`/tables/${id}/replay`}>
                {t("Replay the game so far")}
              </LinkButton>
            )}
            <LinkButton icon="tv" href={`/tv/${code}`}>
              {t("Show as a TV screen")}
            </LinkButton>
            {player.value && view.you !== null && (
              <Button icon="device" onClick={() => setOpen("device")}>
                {t("Move to another phone")}
              </Button>
            )}
            <Button icon="globe" onClick={() => setOpen("language")}>
              {t("Language")}
            </Button>
            {offered(view, "leave") && (
              <Button icon="leave" onClick={() => setOpen("leave")}>
                {t("Leave the table")}
              </Button>
            )}
          </div>
          {started && offered(view, "set_chat") && (
            <ChatChoice
              options={view.options}
              visibility={view.visibility}
              onChange={(change) => send({ type: "set_chat", ...change })}
            />
          )}
          {view.options.correspondence && player.value ? <PushSwitch /> : <Alerts />}
          {started && !view.gathering && <Invitation {...live} />}
          {view.seed_hash && (
            <small class="soft seal">
              {t("Every deal and roll was fixed at the start, under the seal {hash}", {
                hash: view.seed_hash,
              })}
            </small>
          )}
        </Sheet>
      )}
      {open === "language" && <LanguageSheet onClose={close} />}
      {open === "device" && (
        <QrLinkSheet
          title={t("Move to another phone")}
          hint={t(
            "Open this on the other device within ten minutes. It logs that device in as you, so keep it to yourself.",
          )}
          make={linkToThisTable}
          onClose={close}
        />
      )}
      {open === "leave" && (
        <Confirm title={t("Leave the table?")} yes={t("Leave")} onYes={leave} onClose={close}>
          <p>
            {started
              ? t(
                  "A bot will play your seat, and you can take it back while the game lasts. If no person is left, the game ends.",
                )
              : t("Your chair will be free for someone else.")}
          </p>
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
    toast(t("This browser’s settings do not allow notifications from this site."));
  }
  if (!canNotify()) return null;
  return (
    <Switch label={t("Notify me when it is my move")} on={notifications.value} onChange={notify} />
  );
}
