import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatNumber } from "../../locales/format";
import { t } from "../../locales/i18n";
import { IconButton } from "../../ui/Button";
import "./ReplayControls.css";

const BEAT_MS = 500;
const LINE_MS = 1200;
const SPEEDS = [1, 2, 4, 0.5];

interface Props {
  /** Playback stops whenever this changes. */
  playback?: string;
  step: number;
  /** The step at which the game starts, after the waiting room. */
  opening: number;
  last: number;
  marks: { version: number; kind: string }[];
  /** How many lines this step adds to the story. Playback waits longer for each one. */
  told: number;
  onStep: (step: number) => void;
  children: ComponentChildren;
}

export function ReplayControls(props: Props) {
  const { playback, step, opening, last, marks, told, onStep, children } = props;
  const [playing, setPlaying] = useState(false);
  useLayoutEffect(() => setPlaying(false), [playback]);
  const [speed, setSpeed] = useState(1);
  const nextSpeed = () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1);
  const along = (version: number) => (100 * (version - 1)) / Math.max(1, last - 1);
  const majors = marks.filter(({ kind }) => kind === "major").map(({ version }) => version);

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
    const timer = setTimeout(() => onStep(step + 1), (BEAT_MS + told * LINE_MS) / speed);
    return () => clearTimeout(timer);
  });

  useKeys({
    ArrowLeft: () => goTo(step - 1),
    ArrowRight: () => goTo(step + 1),
    PageUp: () => goTo(majors.filter((version) => version < step).at(-1) ?? opening),
    PageDown: () => goTo(majors.find((version) => version > step) ?? last),
    s: nextSpeed,
    Home: () => goTo(opening),
    End: () => goTo(last),
    " ": toggle,
  });

  return (
    <div class="replay-controls">
      <div class="scrubber">
        <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
          {["minor", "major"].map((kind) => (
            <path
              key={kind}
              class={kind}
              d={marks
                .map((mark) => (mark.kind === kind ? `M${along(mark.version)} 0v20` : ""))
                .join("")}
            />
          ))}
        </svg>
        <input
          type="range"
          aria-label={t({ message: "Step", comment: "The label of the replay’s slider." })}
          aria-valuetext={t(
            { message: "{step} of {steps}", comment: "The current step of a replay." },
            { step, steps: last },
          )}
          min={1}
          max={last}
          value={step}
          style={{ "--done": `${along(step)}%` }}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="replay-controls-position">
        {t(
          { message: "{step} of {steps}", comment: "The current step of a replay." },
          { step, steps: last },
        )}
      </span>
      {children}
      <span class="replay-controls-buttons">
        <IconButton icon="back" label={t("Step back")} onClick={() => goTo(step - 1)} />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={
            playing ? t("Pause") : t({ message: "Play", comment: "Start the replay running." })
          }
          onClick={toggle}
        />
        <IconButton icon="forward" label={t("Step forward")} onClick={() => goTo(step + 1)} />
        <button
          type="button"
          class="button quiet round"
          aria-label={t("Speed: {speed}×", { speed: formatNumber(speed) })}
          onClick={nextSpeed}
        >
          {formatNumber(speed)}×
        </button>
      </span>
    </div>
  );
}

/** Keys work anywhere on the page, except where a control has its own use for them. */
function useKeys(actions: Record<string, () => void>) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      const action = actions[event.key];
      const owners = `dialog, select, input:not([type=range])${event.key === " " ? ", button" : ""}`;
      if (!action || event.altKey || event.metaKey || event.ctrlKey) return;
      if (event.target instanceof Element && event.target.closest(owners)) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
