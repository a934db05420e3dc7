import { useContext, useId, useState } from "preact/hooks";
import type { DeckFacts, Pack } from "../../api/types";
import { said } from "../../api/view";
import type { OptionsFormProps } from "../../games/contract";
import { t } from "../../locales/i18n";
import { ownLanguage } from "../../locales/languageNames";
import { Button } from "../../ui/Button";
import "../../ui/Form.css";
import { useLoad } from "../../ui/useLoad";
import { listPacks } from "./client";
import { NewPackSheet } from "./NewPackSheet";
import { type PackChoice, PackInForce } from "./packInForce";

interface Props extends OptionsFormProps {
  decks: DeckFacts[];
}

/** Sets the `deck` and `pack` options, and leaves the others as they are. */
export function PackPicker({ options, onChange, decks }: Props) {
  const id = useId();
  const inForce = useContext(PackInForce);
  const { value, problem, retry } = useLoad(listPacks, []);
  const [making, setMaking] = useState(false);
  const [made, setMade] = useState<PackChoice[]>([]);
  const mine = [...made, ...(value?.results ?? [])];
  // The table's copy stands for its pack, which may be someone else's, or edited or deleted since.
  const packs = (inForce ? [inForce, ...mine] : mine).filter(
    (pack, at, all) => all.findIndex((other) => other.id === pack.id) === at,
  );
  const chosen = mine.find((pack) => pack.id === options.pack);
  // The server chooses the same one for a table that names no deck.
  const usual = decks.find((deck) => deck.language === ownLanguage()) ?? decks[0];

  function pick(value: string) {
    const isDeck = decks.some((deck) => deck.id === value);
    onChange({ ...options, ...(isDeck ? { deck: value, pack: null } : { pack: value }) });
  }

  function choose(pack: Pack) {
    setMade([pack, ...made]);
    setMaking(false);
    onChange({ ...options, pack: pack.id });
  }

  return (
    <div class="field">
      <label for={id}>{t("Phrases")}</label>
      <select
        id={id}
        class="input"
        value={String(options.pack ?? options.deck ?? usual?.id)}
        onChange={(event) => pick(event.currentTarget.value)}
      >
        {decks.map((deck) => (
          <option key={deck.id} value={deck.id}>
            {deck.name}
          </option>
        ))}
        {packs.map((pack) => (
          <option key={pack.id} value={pack.id}>
            {t("{pack} ({count, plural, one {# phrase} other {# phrases}})", {
              pack: said(pack.name),
              count: pack.size,
            })}
          </option>
        ))}
      </select>
      {chosen?.suits_bots === false && (
        <p class="soft">{t("Bots can guess, but cannot give clues for this pack.")}</p>
      )}
      {inForce && value && !mine.some((pack) => pack.id === inForce.id) && (
        <p class="soft">
          {t("{pack} is not one of your packs. If the table drops it, you cannot bring it back.", {
            pack: said(inForce.name),
          })}
        </p>
      )}
      {problem ? (
        <p class="soft" role="alert">
          {problem.message} <Button onClick={retry}>{t("Try again")}</Button>
        </p>
      ) : (
        <p>
          <Button kind="quiet" icon="plus" onClick={() => setMaking(true)}>
            {t("Make a pack of your own")}
          </Button>
        </p>
      )}
      {making && <NewPackSheet onSaved={choose} onClose={() => setMaking(false)} />}
    </div>
  );
}
