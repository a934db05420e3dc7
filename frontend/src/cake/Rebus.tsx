import type { Solution } from "../api/types";
import { Art, Base, Query } from "./Art";

/** An accusation in pictures: who, the cake, when, and with what. */
export function Rebus({ suspect, time, drink }: Partial<Solution>) {
  return (
    <span class="cake-rebus" aria-hidden="true">
      <span class="cake-rebus-suspect">{suspect ? <Art id={suspect} /> : <Query />}</span>
      <Art id="cake" />
      <Base colour="white" shows={time} />
      <Base colour="yellow" shows={drink} />
    </span>
  );
}
