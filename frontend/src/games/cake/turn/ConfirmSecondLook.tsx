import { t } from "../../../locales/i18n";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { Art } from "../art/Art";
import { tokenValues, useFacts } from "../facts";
import { Seen } from "../mansion/Token";

interface Props {
  token: string;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before a second look under the same token. The main button cancels it. */
export function ConfirmSecondLook({ token, onYes, onClose }: Props) {
  const facts = useFacts();
  return (
    <Sheet title={t("You’ve looked there!")} onClose={onClose}>
      <div class="cake-again">
        <span>
          <Art id={token} />
          <Seen />
        </span>
        <p>
          {t(
            "{kind, select, furniture {You already know what is under the {token}.} other {You already know what is under {token}.}} Somewhere new may help more.",
            tokenValues(facts, token),
          )}
        </p>
      </div>
      <div class="sheet-buttons">
        <Button onClick={(event) => event.detail < 2 && onYes()}>{t("Look again")}</Button>
        <Button big kind="primary" icon="back" onClick={(event) => event.detail < 2 && onClose()}>
          {t("Pick another")}
        </Button>
      </div>
    </Sheet>
  );
}
