import { createContext } from "preact";
import type { View } from "../../api/types";

export interface PackChoice {
  id: string;
  /** Null if it is hidden or erased. */
  name: string | null;
  size: number;
  suits_bots?: boolean;
}

/** The pack of the table whose options are being changed, if it has one. */
export const PackInForce = createContext<PackChoice | null>(null);

export function packOf({ pack, options }: Pick<View, "pack" | "options">): PackChoice | null {
  return pack && "pack" in options && options.pack ? { id: options.pack, ...pack } : null;
}
