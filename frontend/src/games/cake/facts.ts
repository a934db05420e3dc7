/** The mansion and the cast, which the server sends once. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CakeFacts } from "../../api/types";
import { cake } from "../../strings/en/cake";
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
  return piece?.name ?? (id === "crumbs" ? cake.crumbs : cake.blank);
}

/** "Mr. Green", or "the piano". */
export function tokenName(facts: Facts, token: string): string {
  return isSuspect(facts, token) ? named(facts, token) : cake.the(named(facts, token));
}
