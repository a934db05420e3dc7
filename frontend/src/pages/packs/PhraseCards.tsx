import { useState } from "preact/hooks";
import type { PackPhrase } from "../../api/types";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { UserText } from "../../ui/UserText";
import "./PhraseCards.css";

const AT_FIRST = 30;

/** A pack's phrases, to read and not to edit. */
export function PhraseCards({ phrases, language }: { phrases: PackPhrase[]; language: string }) {
  const [all, setAll] = useState(false);
  return (
    <>
      <ul class="phrase-cards" lang={language}>
        {(all ? phrases : phrases.slice(0, AT_FIRST)).map(({ text, aliases, clues }) => (
          <li key={text}>
            <strong>
              <UserText text={text} />
            </strong>
            {aliases.length > 0 && (
              <em>
                <UserText text={aliases.join(" / ")} />
              </em>
            )}
            {clues.length > 0 && (
              <span class="soft">
                <UserText text={clues.join(" · ")} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {!all && phrases.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>{t("Show every phrase")}</Button>
      )}
    </>
  );
}
