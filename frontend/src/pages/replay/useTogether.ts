/** Watching a table's replay together: whom this page follows, or where it leads the others. */

import { useRef, useState } from "preact/hooks";
import { showReplay, stopShowing } from "../../api/history";
import { hasEnded } from "../../api/view";
import { me } from "../../app/session";
import { toastFailure } from "../../ui/Toasts";
import type { LiveTable } from "../table/liveTable";
import type { Moment } from "./replayAddress";

const START: Moment = { step: null, perspective: "public" };

/** What this viewer has done since `leader` took the lead. */
interface Stance {
  leader: string | null;
  /** The moment that they have gone to by themselves. */
  own?: Moment;
  closed?: boolean;
}

export type Together = ReturnType<typeof useTogether>;

export function useTogether({ id, view, presence, socket }: LiveTable) {
  const viewing = socket.viewing.value;
  const mine = socket.eyes === "me" ? me.value?.id : undefined;
  const leaderIsHere = Boolean(presence?.players.some(({ player }) => player === viewing?.leader));
  // Nobody is drawn into a replay that its leader has left, or thrown out when a connection drops.
  const begun = useRef(false);
  begun.current = Boolean(viewing?.leader) && (begun.current || leaderIsHere);
  const leader = (begun.current && viewing?.leader) || null;

  const [latest, setStance] = useState<Stance>({ leader });
  const [rejoins, setRejoins] = useState(0);
  if (latest.leader !== leader)
    setStance({ leader, closed: latest.closed && Boolean(leader) && leader !== mine });
  const { own, closed } =
    latest.leader === leader ? latest : { own: undefined, closed: latest.closed };

  const leading = leader !== null && leader === mine;
  const shared =
    viewing && leader ? { step: viewing.step, perspective: viewing.perspective } : START;
  const moment = own ?? shared;
  const played = view.host === mine || view.seats.some(({ player }) => player && player === mine);
  const company = presence && presence.others + presence.players.length > 1;
  const send = useLatestRequest();

  return {
    leader,
    leaderName: viewing?.name ?? null,
    leading,
    moment,
    shown: leader !== null && !closed,
    brokenAway: Boolean(own) && !leading,
    /** Changes when playback on this page should stop, because someone else is in charge of it. */
    playback: `${leader} ${rejoins}`,
    mayBegin: Boolean(played && company && hasEnded(view) && view.play),
    mayTakeOver: played && leader !== null && !leading && !leaderIsHere,
    lead: () => send(() => showReplay(id, moment)),
    handOver: (to: string) => send(() => showReplay(id, { ...moment, leader: to })),
    goTo(wanted: Moment) {
      setStance({ leader, own: wanted });
      if (leading) send(() => showReplay(id, wanted));
    },
    rejoin() {
      setStance({ leader });
      setRejoins(rejoins + 1);
    },
    close: () => (leading ? send(() => stopShowing(id)) : setStance({ leader, closed: true })),
  };
}

const BETWEEN_REQUESTS_MS = 150;

/** Sends one request at a time. Of those that are asked for meanwhile, only the last is sent. */
function useLatestRequest() {
  const queue = useRef<{ busy: boolean; next?: () => Promise<void> }>({ busy: false }).current;
  return async (request: () => Promise<void>) => {
    queue.next = request;
    if (queue.busy) return;
    queue.busy = true;
    while (queue.next) {
      const sending = queue.next();
      queue.next = undefined;
      const pause = new Promise((done) => setTimeout(done, BETWEEN_REQUESTS_MS));
      await Promise.all([sending.catch(toastFailure), pause]);
    }
    queue.busy = false;
  };
}
