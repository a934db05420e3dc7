import { useEffect, useState } from "preact/hooks";
import { t } from "../../../locales/i18n";
import { play } from "../../../sound/speaker";
import { Button } from "../../../ui/Button";
import { Fitted } from "../../../ui/Fitted";
import { useModal } from "../../../ui/useModal";
import "./SceneDialog.css";
import type { Showing } from "./useShow";

/** Covers the table with a scene until its last beat is over, or someone skips it. */
export function SceneDialog({ scene, began, end, now }: Showing & { now: () => number }) {
  const dialog = useModal();
  const msUntil = (beat: number) =>
    scene.beats.slice(0, beat).reduce((time, { ms }) => time + ms, began) - now();
  // A screen that hears of the step late joins the others at the beat that they have reached.
  const [beat, setBeat] = useState(() => scene.beats.findLastIndex((_, n) => msUntil(n) <= 0));

  useEffect(() => {
    const timers = scene.beats.flatMap(({ sound }, n) => {
      const start = () => {
        setBeat(n);
        if (sound) play(sound);
      };
      return n < beat ? [] : setTimeout(start, msUntil(n));
    });
    timers.push(setTimeout(end, msUntil(scene.beats.length)));
    return () => timers.forEach(clearTimeout);
  }, []);

  return (
    <dialog ref={dialog} class="scene" aria-label={scene.title} data-beat={beat} onClose={end}>
      <Fitted>
        <h2>{scene.title}</h2>
        <div class="scene-picture" aria-live="polite">
          {scene.draw(beat)}
        </div>
      </Fitted>
      {/* The second tap of a double tap was meant for the button that began the scene. */}
      <Button icon="skip" onClick={(event) => event.detail < 2 && end()}>
        {t("Skip")}
      </Button>
    </dialog>
  );
}
