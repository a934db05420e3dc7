import type { View } from "../../api/types";
import { t } from "../../locales/i18n";
import { Art, Base } from "./art/Art";
import { playOf } from "./cakeView";
import "./Ending.css";
import { baseColour, pieceValues, tokenValues, useFacts } from "./facts";

/** The culprit, unmasked. */
export function Ending({ view }: { view: View }) {
  const facts = useFacts();
  const { solution } = playOf(view);
  if (!solution) return null;
  return (
    <section class="cake-ending" aria-labelledby="cake-ending-title">
      <div class="cake-caught">
        <Base colour="white" shows={solution.time} />
        <span class="cake-culprit">
          <Art id={solution.suspect} />
          <Art id="crumbs" />
          <Art id="crumbs" />
        </span>
        <Base colour="yellow" shows={solution.drink} />
      </div>
      <h3 id="cake-ending-title">
        {t("It was {suspect}!", pieceValues(facts, { suspect: solution.suspect }))}
      </h3>
      <p>
        {t("{suspect} ate the cake at {time} with some {drink}.", pieceValues(facts, solution))}
      </p>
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
                { ...tokenValues(facts, token), ...pieceValues(facts, { base }) },
              )}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
