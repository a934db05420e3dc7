import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Art, Base } from "../art/Art";
import { baseColour, tokenValues, useFacts } from "../facts";
import "./LookResult.css";
import { CAN_SPEAK, Speaker, say } from "../ReadAloud";
import { finding } from "../sentences";

export const FINDING_ID = "cake-finding";

interface Props {
  token: string;
  base: string;
  /** Absent in a replay, where the card is small and leaves the board in sight. */
  onPutBack?: () => void;
}

/** A base, tipped up for the looker. */
export function LookResult({ token, base, onPutBack }: Props) {
  const facts = useFacts();
  const found = finding(facts, token, base);
  return (
    <div class={classes("cake-look", base === "crumbs" && "crumbs", !onPutBack && "aside")}>
      {onPutBack && (
        // A finger may put it back by tapping the board. The action bar has the labelled button.
        <div
          class="cake-look-shade"
          aria-hidden="true"
          onClick={(event) => event.detail < 2 && onPutBack()}
        />
      )}
      <div class="cake-look-card">
        <div class="cake-look-scene">
          <Art id={token} />
          <Base colour={baseColour(facts, token)} shows={base} />
        </div>
        <p id={FINDING_ID}>
          <small>
            {t(
              "{kind, select, furniture {Under the {token}} other {Under {token}}}",
              tokenValues(facts, token),
            )}
          </small>{" "}
          {found}
        </p>
        {onPutBack && CAN_SPEAK && (
          <Button
            aria-label={t("Say it out loud")}
            title={t("Say it out loud")}
            onClick={() => say(found)}
          >
            <Speaker />
          </Button>
        )}
      </div>
    </div>
  );
}
