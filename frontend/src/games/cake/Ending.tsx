import type { Solution, View } from "../../api/types";
import { nameOf } from "../../api/view";
import { t } from "../../locales/i18n";
import { classes } from "../../ui/classes";
import { Art, Base } from "./art/Art";
import "./Ending.css";
import { baseColour, named, tokenValues, useFacts } from "./facts";

interface Props {
  view: View;
  solution: Solution;
  /** The game has only just ended, so the ending is animated. */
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
      <h2 id="cake-ending-title">
        {t("It was {suspect}!", { suspect: named(facts, solution.suspect) })}
      </h2>
      <p>
        {t("{suspect} ate the cake at {time} with some {drink}.", {
          suspect: named(facts, solution.suspect),
          time: named(facts, solution.time),
          drink: named(facts, solution.drink),
        })}
      </p>
      {how === "solved" && <p>{t("{name} solved the case.", { name: winner })}</p>}
      {how === "last_standing" && (
        <p>{t("{name} was the last detective left.", { name: winner })}</p>
      )}
    </section>
  );
}

export function EveryBase({ bases }: { bases: Record<string, string> }) {
  const facts = useFacts();
  return (
    <section class="cake-bases" aria-labelledby="cake-bases-title">
      <h2 id="cake-bases-title">{t("Under every base")}</h2>
      <ul>
        {Object.entries(bases).map(([token, base]) => (
          <li key={token}>
            <Art id={token} />
            <Base colour={baseColour(facts, token)} shows={base} />
            <span class="visually-hidden">
              {t(
                "{kind, select, furniture {Under the {token}: {base}} other {Under {token}: {base}}}",
                { ...tokenValues(facts, token), base: named(facts, base) },
              )}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
