import { t } from "../../../locales/i18n";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { PlayedText } from "./PlayedText";
import "./Crumb.css";

interface Props {
  text: string | null;
  struck?: boolean;
  /** The struck clue whose place this one took. */
  replaced?: string | null;
  /** Shows a flag, which means that the viewer can challenge this clue. */
  flagged?: boolean;
  onOpen?: () => void;
}

/** A clue on its slip. `--lines` cuts a long one short. */
export function Crumb({ text, struck, replaced, flagged, onOpen }: Props) {
  const Slip = onOpen ? "button" : "p";
  return (
    <Slip class={classes("crumb", struck && "struck")} onClick={onOpen}>
      <span class="crumb-words">
        {replaced && (
          <small>
            <Struck text={replaced} />
          </small>
        )}
        <span>{struck ? <Struck text={text} /> : <PlayedText text={text} />}</span>
      </span>
      {flagged && <Icon name="flag" />}
    </Slip>
  );
}

export function Struck({ text }: { text: string | null }) {
  return (
    <s>
      <span class="visually-hidden">
        {t({
          message: "Struck out:",
          comment: "Read out before a clue that the guessers rejected.",
        })}{" "}
      </span>
      <PlayedText text={text} />
    </s>
  );
}
