import type { Friend } from "../../api/types";
import { gameEntry } from "../../games/registry";
import { t } from "../../locales/i18n";
import { Avatar } from "../../ui/Avatar";
import { UserText } from "../../ui/UserText";
import "./friends.css";

type Props = Pick<Friend, "player" | "name"> & Partial<Friend>;

/** A link to a player's profile. For a friend, it also says where they are. */
export function FriendName(friend: Props) {
  const { player, name, online } = friend;
  return (
    <a class="friend" href={`/players/${player}`}>
      <span class={online ? "friend-face online" : "friend-face"}>
        <Avatar seat={{ seat: colourOf(player), name }} />
      </span>
      <span>
        <UserText text={name} />
        {online !== undefined && <small>{whereabouts(friend)}</small>}
      </span>
    </a>
  );
}

export const colourOf = (player: string) => Number.parseInt(player.slice(0, 4), 16);

function whereabouts({ online, game }: Props): string {
  const playing = gameEntry(game ?? "");
  if (playing) return t("At a table of {game}", { game: playing.name });
  return online ? t("Online") : t("Offline");
}
