import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { replay as say } from "../../strings/en/replay";
import { IconButton } from "../../ui/Button";
import "./Transport.css";

const BEAT_MS = 500;
const LINE_MS = 1200;

interface Props {
  step: number;
  /** Where the game itself begins. */
  opening: number;
  last: number;
  /** How many lines this step adds to the story. Playing lingers over each. */
  told: number;
  onStep: (step: number) => void;
  children: ComponentChildren;
}

export function Transport({ step, opening, last, told, onStep, children }: Props) {
  const [playing, setPlaying] = useState(false);

  function goTo(wanted: number) {
    setPlaying(false);
    onStep(Math.max(1, Math.min(wanted, last)));
  }

  function toggle() {
    if (!playing) onStep(step < last ? step + 1 : opening);
    setPlaying(!playing);
  }

  useLayoutEffect(() => {
    if (step >= last) return setPlaying(false);
    if (!playing) return;
    const timer = setTimeout(() => onStep(step + 1), BEAT_MS + told * LINE_MS);
    return () => clearTimeout(timer);
  });

  useKeys({
    ArrowLeft: () => goTo(step - 1),
    ArrowRight: () => goTo(step + 1),
    Home: () => goTo(opening),
    End: () => goTo(last),
    " ": toggle,
  });

  return (
    <div class="transport">
      <input
        type="range"
        aria-label={say.scrubber}
        aria-valuetext={say.position(step, last)}
        min={1}
        max={last}
        value={step}
        style={{ "--done": `${(100 * (step - 1)) / Math.max(1, last - 1)}%` }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="transport-position">{say.position(step, last)}</span>
      {children}
      <span class="transport-buttons">
        <IconButton icon="back" label={say.previous} onClick={() => goTo(step - 1)} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? say.pause : say.play}
          onClick={toggle}
        />
        <IconButton icon="forward" label={say.next} onClick={() => goTo(step + 1)} />
      </span>
    </div>
  );
}

/** Keys work anywhere on the page, except where a control has its own use for them. */
function useKeys(actions: Record<string, () => void>) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const action = actions[event.key];
      const owners = event.key === " " ? "dialog, select, button" : "dialog, select";
      if (!action || event.altKey || event.metaKey || event.ctrlKey) return;
      if (event.target instanceof Element && event.target.closest(owners)) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
