import type { Solution, View } from "../../api/types";
import { nameOf } from "../../api/view";
import { cake } from "../../strings/en/cake";
import { classes } from "../../ui/classes";
import { Art, Base } from "./art/Art";
import "./Ending.css";
import { baseColour, named, tokenName, useFacts } from "./facts";
import { sentence } from "./sentences";

interface Props {
  view: View;
  solution: Solution;
  /** The game has ended this moment. */
  fresh: boolean;
}

export function Ending({ view, solution, fresh }: Props) {
  const facts = useFacts();
  const winner = nameOf(view, view.result?.winners[0]);
  const how = view.result?.reason;
  return (
    <section class={classes("cake-ending", fresh && "fresh")} aria-labelledby="cake-ending-title">
      <div class="cake-caught">
        <Base colour="white" shows={solution.time} />
        <span class="cake-culprit">
          <Art id={solution.suspect} />
          <Art id="crumbs" />
          <Art id="crumbs" />
        </span>
        <Base colour="yellow" shows={solution.drink} />
      </div>
      <h2 id="cake-ending-title">{cake.ending.title(named(facts, solution.suspect))}</h2>
      <p>{sentence(facts, solution)}.</p>
      {how === "solved" && <p>{cake.ending.solved(winner)}</p>}
      {how === "last_standing" && <p>{cake.ending.lastStanding(winner)}</p>}
    </section>
  );
}

export function EveryBase({ bases }: { bases: Record<string, string> }) {
  const facts = useFacts();
  return (
    <section class="cake-bases" aria-labelledby="cake-bases-title">
      <h2 id="cake-bases-title">{cake.ending.bases}</h2>
      <ul>
        {Object.entries(bases).map(([token, base]) => (
          <li key={token}>
            <Art id={token} />
            <Base colour={baseColour(facts, token)} shows={base} />
            <span class="visually-hidden">
              {cake.ending.base(tokenName(facts, token), named(facts, base))}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
