import { useEffect } from "preact/hooks";
import { choices, offered } from "../../../api/view";
import { favouriteAvatar } from "../../../app/preferences";
import type { LiveTable } from "../liveTable";

/** Asks for the animal that was last picked on this device, if it is still free at this table. */
export function useFavouriteAvatar({ view, socket }: LiveTable) {
  const avatar = favouriteAvatar.peek();
  const player = view.seats[view.you ?? -1]?.player;
  const own = view.seats.find((seat) => player && seat.player === player && !seat.local);
  const due =
    own && !own.avatar_chosen && choices(offered(view, "choose_avatar"), "avatar").includes(avatar);
  useEffect(() => {
    if (due && avatar) void socket.send({ type: "choose_avatar", avatar });
  }, [due]);
}
