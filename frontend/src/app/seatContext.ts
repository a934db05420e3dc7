import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** The live table and the seat that are being drawn. It is null in a replay. */
export const SeatContext = createContext<{ table: string; seat: number | null } | null>(null);

/** A name under which that seat can keep things on this device. */
export function useSeatKey(): string | null {
  const here = useContext(SeatContext);
  return here && `${here.table} ${here.seat}`;
}
