/** Turns each new step into a scene, sounds and speech. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { ToldStep, View } from "../../../api/types";
import type { Scene } from "../../../games/contract";
import { play } from "../../../sound/speaker";
import { announce } from "../../../sound/speech";
import { useWakeOnTap } from "../../../sound/useWakeOnTap";
import { prefersStillness } from "../../../ui/motion";
import type { LiveTable } from "../liveTable";

/** Steps older than this were missed while offline, and pass in silence. */
const STALE_MS = 5000;

export interface Showing {
  scene: Scene;
  /** Its step's time on the server. Every screen counts its beats from that. */
  began: number;
  end: () => void;
}

export function useShow({ game, view, socket }: LiveTable): Showing | null {
  const [showing, setShowing] = useState<Showing | null>(null);
  useWakeOnTap();
  useFanfare(Boolean(view.result?.winners.length) && !showing);

  function present(step: ToldStep, view: View) {
    const began = Math.min(Date.parse(step.at), socket.now());
    const cuts = ({ cutBy }: Scene) => step.events.some(({ type }) => cutBy.includes(type));
    setShowing((now) => (now && cuts(now.scene) ? null : now));
    if (socket.now() - began > STALE_MS) return;

    const news = game.news?.(step, view);
    if (news) announce(news);
    const scene = game.scene(step, view);
    if (!scene) {
      for (const { sound, delayMs } of game.cues(step)) play(sound, delayMs);
    } else if (prefersStillness()) {
      play(scene.beats.at(-1)?.sound ?? "reveal");
    } else {
      setShowing({ scene, began, end: () => setShowing(null) });
    }
  }

  useEffect(
    () =>
      socket.update.subscribe(({ view, happened }) => {
        for (const step of view.play ? happened : []) present(step, view);
      }),
    [],
  );
  return showing;
}

/** There is no fanfare for someone who opens a game that was won earlier. */
function useFanfare(won: boolean) {
  const played = useRef(won);
  useEffect(() => {
    if (won && !played.current) play("win");
    played.current ||= won;
  }, [won]);
}
