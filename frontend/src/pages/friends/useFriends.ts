import { befriend, listFriendRequests, listFriends, unfriend } from "../../api/friends";
import type { Friend, FriendRequest } from "../../api/types";
import { me } from "../../app/session";
import { toastFailure } from "../../ui/Toasts";
import { type Load, useFresh } from "../../ui/useLoad";
import { withParent } from "../account/ParentPrompt";
import { countUnread } from "../notifications/unread";

const REFRESH_MS = 15_000;

export type Relation = "friend" | "asks_me" | "asked" | "none";

export interface Friends {
  load: Load<{ friends: Friend[]; requests: FriendRequest[] }>;
  /** It is undefined until the lists have come. */
  relationTo: (player: string) => Relation | undefined;
  nameOf: (player: string | null) => string | null | undefined;
  add: (player: string) => Promise<void>;
  remove: (player: string) => Promise<void>;
}

/** The viewer's friends and requests, which are fetched again when `news` changes. A guest has none. */
export function useFriends(news?: number): Friends {
  const account = me.value?.kind === "account" ? me.value.id : null;
  const load = useFresh(
    async () => {
      if (!account) return { friends: [], requests: [] };
      const [friends, requests] = await Promise.all([listFriends(), listFriendRequests()]);
      return { friends: friends.results, requests: requests.results };
    },
    [account, news ?? null],
    REFRESH_MS,
  );
  const known = (id: string | null) =>
    [...(load.value?.friends ?? []), ...(load.value?.requests ?? [])].find(
      ({ player }) => player === id,
    );

  function relationTo(player: string): Relation | undefined {
    const found = known(player);
    if (!found) return load.value && "none";
    if (!("incoming" in found)) return "friend";
    return found.incoming ? "asks_me" : "asked";
  }

  function changed() {
    load.retry();
    void countUnread();
  }

  return {
    load,
    relationTo,
    nameOf: (player) => known(player)?.name,
    add: (player) => withParent((consent) => befriend(player, consent)).then(changed, toastFailure),
    remove: (player) => unfriend(player).then(changed, toastFailure),
  };
}
