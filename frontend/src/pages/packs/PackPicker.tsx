import { useId } from "preact/hooks";
import type { OptionsFormProps } from "../../games/contract";
import { isolate } from "../../locales/format";
import { t } from "../../locales/i18n";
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
      <label for={id}>{t("Phrases")}</label>
      <select
        id={id}
        class="input"
        value={chosen?.id ?? ""}
        onChange={(event) => onChange({ ...options, pack: event.currentTarget.value || null })}
      >
        <option value="">{t("The standard deck")}</option>
        {mine.map((pack) => (
          <option key={pack.id} value={pack.id}>
            {t("{pack} ({count, plural, one {# phrase} other {# phrases}})", {
              pack: isolate(pack.name),
              count: pack.size,
            })}
          </option>
        ))}
      </select>
      {chosen && !chosen.suits_bots && (
        <p class="soft">{t("Bots can guess, but cannot give clues for this pack.")}</p>
      )}
      {problem ? (
        <p class="soft" role="alert">
          {problem.message} <Button onClick={retry}>{t("Try again")}</Button>
        </p>
      ) : (
        <p>
          <a href="/packs/new">{t("Make a pack of your own")}</a>
        </p>
      )}
    </div>
  );
}
