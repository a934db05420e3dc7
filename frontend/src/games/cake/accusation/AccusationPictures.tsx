import type { Solution } from "../../../api/types";
import { Art, Base, QuestionMark } from "../art/Art";

/** An accusation in pictures: who, the cake, when, and with what. */
export function AccusationPictures({ suspect, time, drink }: Partial<Solution>) {
  return (
    <span class="cake-accusation-pictures" aria-hidden="true">
      <span class="cake-accusation-pictures-suspect">
        {suspect ? <Art id={suspect} /> : <QuestionMark />}
      </span>
      <Art id="cake" />
      <Base colour="white" shows={time} />
      <Base colour="yellow" shows={drink} />
    </span>
  );
}
