import { useSeatKey } from "./seatContext";
import { stored } from "./stored";

/** Something unsent, which survives a reload. It belongs to one seat at one table, in this tab. */
export function useDraft<T extends string = string>(name: string) {
  return stored<T | "">("sessionStorage", `draft ${useSeatKey()} ${name}`, "");
}
