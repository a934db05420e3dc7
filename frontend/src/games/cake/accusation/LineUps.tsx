import { Marked } from "../art/Art";
import type { Draft } from "../cakeView";
import type { useMarks } from "../detectives/marks";
import { useFacts } from "../facts";
import { GROUP_TITLES } from "../labels";
import { markedName } from "../sentences";
import "./AccusationSheet.css";

export const PARTS = [
  ["suspect", "suspects"],
  ["time", "times"],
  ["drink", "drinks"],
] as const;

interface Props {
  draft: Draft;
  markOf?: ReturnType<typeof useMarks>["of"];
  onChange: (draft: Draft) => void;
}

/** The suspects, times and drinks, of which one each is to be picked. */
export function LineUps({ draft, markOf, onChange }: Props) {
  const facts = useFacts();
  return PARTS.map(([part, group]) => (
    <fieldset key={part} class="cake-line-up">
      <legend>{GROUP_TITLES[group]}</legend>
      <div>
        {facts[group].map(({ id, name }) => (
          <label key={id} title={name}>
            <input
              type="radio"
              name={part}
              aria-label={markedName(name, markOf?.(id))}
              checked={draft[part] === id}
              onChange={() => onChange({ ...draft, [part]: id })}
            />
            <Marked id={id} mark={markOf?.(id)} />
          </label>
        ))}
      </div>
    </fieldset>
  ));
}
