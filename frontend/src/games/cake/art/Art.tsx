import { classes } from "../../../ui/classes";
import "./Art.css";

// The pictures are inlined, so that a base shows at once and no request reveals what is on it.
const files = import.meta.glob<string>("./**/*.svg", {
  eager: true,
  import: "default",
  query: "?inline",
});

/** Each file in this folder is named after the id of what it shows. */
export function picture(id: string): string | undefined {
  return files[`./${id}.svg`];
}

/** A decorative picture. Its parent must provide the text for screen readers. */
export function Art({ id }: { id: string }) {
  return <img class="cake-art" src={picture(id)} alt="" draggable={false} />;
}

export type BaseColour = "white" | "yellow";

/** A base: its underside, or its back if `shows` is not known. */
export function Base({ colour, shows }: { colour: BaseColour; shows?: string }) {
  return (
    <span class={classes("cake-base", colour, !shows && "face-down")} aria-hidden="true">
      {shows ? <Art id={shows} /> : <QuestionMark />}
    </span>
  );
}

export function QuestionMark() {
  return (
    <svg class="cake-question-mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M8.5 9a3.5 3.5 0 1 1 5.3 3q-1.8 1-1.8 2.5M12 18.5v0" />
    </svg>
  );
}

export type Mark = "crossed" | "ringed";

/** A picture with a detective's pencil mark on it. */
export function Marked({ id, mark }: { id: string; mark?: Mark }) {
  return (
    <span class={classes("cake-marked", mark)}>
      <Art id={id} />
      {mark && (
        <svg viewBox="0 0 100 100" aria-hidden="true">
          {mark === "crossed" ? (
            <path d="M17 15q30 32 67 70M85 16Q48 46 16 86" pathLength={1} />
          ) : (
            <path d="M62 4C20-4 0 24 2 54s24 46 52 44s46-24 44-52S76 2 42 8" pathLength={1} />
          )}
        </svg>
      )}
    </span>
  );
}
