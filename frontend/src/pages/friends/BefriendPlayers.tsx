import { useState } from "preact/hooks";
import type { SeatView, View } from "../../api/types";
import { me } from "../../app/session";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Rows } from "../../ui/Rows";
import { Sheet } from "../../ui/Sheet";
import { UserText } from "../../ui/UserText";
import { FriendButton } from "./FriendButton";
import { useFriends } from "./useFriends";

/** Offers the other people of a game as friends. A gathering may be hiding who they are. */
export function BefriendPlayers({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  const others = view.seats.filter(
    ({ player, local }) => player && player !== me.value?.id && !local,
  );
  if (view.you === null || view.gathering || !others.length) return null;
  const title = t("Add friends");
  return (
    <>
      <Button icon="befriend" aria-label={title} title={title} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Players seats={others} />
        </Sheet>
      )}
    </>
  );
}

function Players({ seats }: { seats: SeatView[] }) {
  const friends = useFriends();
  return (
    <Rows>
      {seats.map((seat) => (
        <li key={seat.seat}>
          <span class="friend">
            <Avatar seat={seat} />
            <UserText text={seat.name} />
          </span>
          <FriendButton player={String(seat.player)} friends={friends} />
        </li>
      ))}
    </Rows>
  );
}
