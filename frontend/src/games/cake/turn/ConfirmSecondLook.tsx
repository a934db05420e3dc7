import { cake } from "../../../strings/en/cake";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { Art } from "../art/Art";
import { tokenName, useFacts } from "../facts";
import { Seen } from "../mansion/Token";

interface Props {
  token: string;
  onYes: () => void;
  onClose: () => void;
}

/** A second look is allowed, but the big button is the one that thinks better of it. */
export function ConfirmSecondLook({ token, onYes, onClose }: Props) {
  const facts = useFacts();
  return (
    <Sheet title={cake.again.title} onClose={onClose}>
      <div class="cake-again">
        <span>
          <Art id={token} />
          <Seen />
        </span>
        <p>{cake.again.text(tokenName(facts, token))}</p>
      </div>
      <div class="sheet-buttons">
        <Button onClick={(event) => event.detail < 2 && onYes()}>{cake.again.yes}</Button>
        <Button big kind="primary" icon="back" onClick={(event) => event.detail < 2 && onClose()}>
          {cake.again.no}
        </Button>
      </div>
    </Sheet>
  );
}
