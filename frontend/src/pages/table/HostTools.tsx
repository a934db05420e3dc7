import { useState } from "preact/hooks";
import { Problem } from "../../api/http";
import type { Answer, Level } from "../../api/types";
import { choices, offered } from "../../api/view";
import { site } from "../../app/session";
import { t } from "../../locales/i18n";
import { ANIMAL_NAMES, type Animal } from "../../ui/avatars";
import { Button } from "../../ui/Button";
import { Field, Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { AvatarChoice } from "./avatars/AvatarChoice";
import type { LiveTable } from "./liveTable";
import { OptionsSheet } from "./OptionsSheet";

const ADD_BOT_LABELS = {
  gentle: t("Add a gentle bot"),
  sharp: t("Add a sharp bot"),
} satisfies Record<Level, string>;

/** The waiting room's buttons for setting up the table. Most are offered only to the host. */
export function HostTools(live: LiveTable) {
  const { view, send } = live;
  const [open, setOpen] = useState<"local" | "options" | null>(null);
  const close = () => setOpen(null);
  const key = offered(view, "lock") ? "lock" : offered(view, "unlock") && "unlock";
  return (
    <div class="row">
      {choices<Level>(offered(view, "add_bot"), "level").map((level) => (
        <Button key={level} icon="bot" onClick={() => send({ type: "add_bot", level })}>
          {ADD_BOT_LABELS[level]}
        </Button>
      ))}
      {offered(view, "add_local_seat") && (
        <Button icon="device" onClick={() => setOpen("local")}>
          {t("Add someone on this device")}
        </Button>
      )}
      {offered(view, "shuffle_teams") && (
        <Button icon="shuffle" onClick={() => send({ type: "shuffle_teams" })}>
          {t("Shuffle the teams")}
        </Button>
      )}
      {offered(view, "set_options") && (
        <Button icon="sliders" onClick={() => setOpen("options")}>
          {t("Options")}
        </Button>
      )}
      {key && (
        <Button icon="lock" onClick={() => send({ type: key })}>
          {key === "lock" ? t("Lock the table") : t("Unlock the table")}
        </Button>
      )}
      {open === "local" && <LocalSeatSheet {...live} onClose={close} />}
      {open === "options" && <OptionsSheet {...live} onClose={close} />}
    </div>
  );
}

type SheetProps = LiveTable & { onClose: () => void };

/** Throws a refusal, so that the dialog's form shows it. */
function throwIfRefused(answer: Answer) {
  if (!answer.accepted) throw new Problem(409, answer.code, answer.detail, answer.params, "name");
}

function LocalSeatSheet({ view, socket, onClose }: SheetProps) {
  const [avatar, setAvatar] = useState<Animal | null>(null);
  const chosen = view.seats.flatMap((seat) => (seat.avatar_chosen ? seat.avatar : []));
  const free = (Object.keys(ANIMAL_NAMES) as Animal[]).filter((each) => !chosen.includes(each));
  const seat = (field: (name: string) => string) =>
    socket
      .send({ type: "add_local_seat", name: field("name"), avatar })
      .then(throwIfRefused)
      .then(onClose);
  return (
    <Sheet title={t("Add someone on this device")} onClose={onClose}>
      <Form submit={t("Seat them")} onSubmit={seat}>
        <Field
          name="name"
          label={t("Their name")}
          hint={t("You’ll pass this device between you. A curtain keeps each player’s secrets.")}
          maxLength={site.value.name_length}
          autocomplete="off"
          autofocus
        />
        <AvatarChoice seat={view.seats.length} free={free} value={avatar} onChange={setAvatar} />
      </Form>
    </Sheet>
  );
}
