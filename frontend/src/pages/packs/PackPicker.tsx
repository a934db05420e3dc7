import { useId } from "preact/hooks";
import type { OptionsFormProps } from "../../games/contract";
import { common } from "../../strings/en/common";
import { picking } from "../../strings/en/packs";
import { Button } from "../../ui/Button";
import "../../ui/Form.css";
import { useLoad } from "../../ui/useLoad";
import { listPacks } from "./client";

/** Sets the `pack` option, and leaves the others as they are. */
export function PackPicker({ options, onChange }: OptionsFormProps) {
  const id = useId();
  const { value, problem, retry } = useLoad(listPacks, []);
  const mine = value?.results ?? [];
  const chosen = mine.find((pack) => pack.id === options.pack);
  return (
    <div class="field">
      <label for={id}>{picking.label}</label>
      <select
        id={id}
        class="input"
        value={chosen?.id ?? ""}
        onChange={(event) => onChange({ ...options, pack: event.currentTarget.value || null })}
      >
        <option value="">{picking.standard}</option>
        {mine.map((pack) => (
          <option key={pack.id} value={pack.id}>
            {picking.option(pack.name, pack.size)}
          </option>
        ))}
      </select>
      {chosen && !chosen.suits_bots && <p class="soft">{picking.peopleOnly}</p>}
      {problem ? (
        <p class="soft" role="alert">
          {problem.message} <Button onClick={retry}>{common.tryAgain}</Button>
        </p>
      ) : (
        <p>
          <a href="/packs/new">{picking.make}</a>
        </p>
      )}
    </div>
  );
}
