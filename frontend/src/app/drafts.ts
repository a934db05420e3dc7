import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { stored } from "./stored";

/** Names the live table and the seat being drawn, so that each keeps its own things. */
export const SeatKey = createContext<string | null>(null);

/** Something unsent, which survives a reload. It belongs to one seat at one table, in this tab. */
export function useDraft<T extends string = string>(name: string) {
  return stored<T | "">("sessionStorage", `draft ${useContext(SeatKey)} ${name}`, "");
}
