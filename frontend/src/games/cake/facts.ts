/** The mansion and the cast, which the server sends once. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CakeFacts } from "../../api/types";
import { t } from "../../locales/i18n";
import type { BaseColour } from "./art/Art";

export type Facts = CakeFacts;

export const FactsContext = createContext<Facts | null>(null);

export function useFacts(): Facts {
  const facts = useContext(FactsContext);
  if (!facts) throw new Error("The Missing Cake is drawn inside its FactsContext.");
  return facts;
}

export function isSuspect(facts: Facts, token: string): boolean {
  return facts.suspects.some(({ id }) => id === token);
}

export function baseColour(facts: Facts, token: string): BaseColour {
  return isSuspect(facts, token) ? "white" : "yellow";
}

export function named(facts: Facts, id: string): string {
  const { suspects, furniture, times, drinks } = facts;
  const piece = [...suspects, ...furniture, ...times, ...drinks].find((each) => each.id === id);
  return (
    piece?.name ??
    (id === "crumbs"
      ? t({
          message: "the crumbs",
          comment: "What a base shows, as in “Under the piano: …” and “you saw …”.",
        })
      : t({
          message: "nothing",
          comment: "What a base shows, as in “Under the piano: …” and “you saw …”.",
        }))
  );
}

/**
 * The values for a message about a pawn or a piece of furniture. English selects on `kind`, to put
 * "the" before furniture. A language whose articles vary with the noun can select on `id`.
 */
export function tokenValues(facts: Facts, id: string) {
  return { id, kind: isSuspect(facts, id) ? "suspect" : "furniture", token: named(facts, id) };
}

/**
 * The values for a message that names pieces. `{ time: id }` gives the name as `time` and the id as
 * `timeId`, on which a language selects when the words around a name vary with it.
 */
export function pieceValues<Name extends string>(
  facts: Facts,
  ids: Record<Name, string | undefined>,
) {
  const values = Object.entries<string | undefined>(ids).flatMap(([name, id]) => [
    [name, id ? named(facts, id) : "…"],
    [`${name}Id`, id ?? "none"],
  ]);
  return Object.fromEntries(values) as Record<Name | `${Name}Id`, string>;
}
