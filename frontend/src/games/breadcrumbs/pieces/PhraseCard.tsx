import type { ComponentChildren } from "preact";
import type { Send } from "../../../api/types";
import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import { Fitted } from "../../../ui/Fitted";
import { Icon } from "../../../ui/Icon";
import { PlayedText } from "./PlayedText";
import "./PhraseCard.css";

interface CardProps {
  phrases: (string | null)[];
  onPick?: (index: number) => void;
}

/** The card that a cluegiver picks from. */
export function PhraseCard({ phrases, onPick }: CardProps) {
  return (
    <fieldset class="phrase-card" aria-label={t("Pick one phrase")} disabled={!onPick}>
      {phrases.map((phrase, index) => (
        <button key={index} type="button" onClick={(event) => event.detail < 2 && onPick?.(index)}>
          <PlayedText text={phrase} />
          {onPick && <Icon name="forward" />}
        </button>
      ))}
    </fieldset>
  );
}

/** The card in the breadboard's place, for the viewer who may see it. */
export function PhrasePicker({ phrases, send }: { phrases: (string | null)[]; send?: Send }) {
  return (
    <Fitted name="phrase-picker">
      <PhraseCard
        phrases={phrases}
        onPick={send && ((index) => send({ type: "choose_phrase", index }))}
      />
    </Fitted>
  );
}

interface SecretProps {
  label: string;
  /** Null while it lies face down. */
  phrase: string | null;
}

/** The phrase that is being played. */
export function SecretPhrase({ label, phrase }: SecretProps) {
  return (
    <div class={classes("secret-phrase", phrase !== null && "face-up")} aria-live="polite">
      <p class="secret-phrase-back card-back" aria-hidden={phrase !== null}>
        <small>{t("The secret phrase")}</small>
        <strong role="img" aria-label={t("Still a secret")}>
          ? ? ?
        </strong>
      </p>
      {phrase !== null && (
        <p class="secret-phrase-face">
          <small>{label}</small>
          <strong>
            <PlayedText text={phrase} />
          </strong>
        </p>
      )}
    </div>
  );
}

export function Quote({ children }: { children: ComponentChildren }) {
  return <p class="crumb-quote">{children}</p>;
}
