import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { Art, Base } from "../art/Art";
import { baseColour, tokenValues, useFacts } from "../facts";
import "./LookResult.css";
import { CAN_SPEAK, say } from "../../../sound/speech";
import { Icon } from "../../../ui/Icon";
import { finding } from "../sentences";

export const FINDING_ID = "cake-finding";

interface Props {
  token: string;
  base: string;
  /** Absent in a replay, where the card is drawn small so that the board stays visible. */
  onPutBack?: () => void;
}

/** Shows the player what is on the base that they looked under. */
export function LookResult({ token, base, onPutBack }: Props) {
  const facts = useFacts();
  const found = finding(facts, token, base);
  return (
    <div class={classes("cake-look", base === "crumbs" && "crumbs", !onPutBack && "aside")}>
      {onPutBack && (
        // Tapping the board also puts the base back. The accessible button is in the action bar.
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
            <Icon name="speech" />
          </Button>
        )}
      </div>
    </div>
  );
}
