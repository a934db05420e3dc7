import { useState } from "preact/hooks";
import type { SeatView } from "../../../api/types";
import { choices, nameOf, offered } from "../../../api/view";
import { favouriteAvatar } from "../../../app/preferences";
import { t } from "../../../locales/i18n";
import { Avatar } from "../../../ui/Avatar";
import type { Animal } from "../../../ui/avatars";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Sheet } from "../../../ui/Sheet";
import type { LiveTable } from "../liveTable";
import { AvatarChoice } from "./AvatarChoice";

type Props = LiveTable & { sitter: SeatView };

const mayChoose = ({ view, sitter }: Props) =>
  choices<number>(offered(view, "choose_avatar"), "seat").includes(sitter.seat);

/** A seat's avatar, which its player can tap to change. */
export function AvatarButton(props: Props) {
  const { view, sitter } = props;
  const [open, setOpen] = useState(false);
  if (!mayChoose(props)) return <Avatar seat={sitter} />;
  return (
    <>
      <button
        type="button"
        class="avatar-button"
        aria-label={t("Pick an animal for {name}", { name: nameOf(view, sitter.seat) })}
        onClick={() => setOpen(true)}
      >
        <Avatar seat={sitter} />
        <Icon name="pencil" />
      </button>
      {open && <AvatarSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Invites a player who has only been dealt an avatar to pick one. */
export function ChooseMyAvatar(live: LiveTable) {
  const [open, setOpen] = useState(false);
  const sitter = live.view.seats[live.view.you ?? -1];
  if (!sitter || sitter.avatar_chosen || !mayChoose({ ...live, sitter })) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("Pick my animal")}</Button>
      {open && <AvatarSheet {...live} sitter={sitter} onClose={() => setOpen(false)} />}
    </>
  );
}

function AvatarSheet({ view, send, sitter, onClose }: Props & { onClose: () => void }) {
  const { seat } = sitter;
  const [avatar, setAvatar] = useState(sitter.avatar);
  async function choose() {
    const unchanged = sitter.avatar_chosen && avatar === sitter.avatar;
    if (!unchanged && !(await send({ type: "choose_avatar", avatar, seat })).accepted) return;
    if (!sitter.local) favouriteAvatar.value = avatar;
    onClose();
  }
  return (
    <Sheet title={t("Pick an animal for {name}", { name: nameOf(view, seat) })} onClose={onClose}>
      <AvatarChoice
        seat={seat}
        free={choices<Animal>(offered(view, "choose_avatar"), "avatar")}
        value={avatar}
        onChange={setAvatar}
      />
      <Button big kind="primary" onClick={choose}>
        {t("That’s the one")}
      </Button>
    </Sheet>
  );
}
