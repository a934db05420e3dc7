import type { ToldStep } from "../../api/types";
import type { Cue } from "../contract";
import { latest } from "./cakeView";
import { STEP_MS } from "./mansion/Token";

/** Every look sounds the same, whatever is found. */
export function cues(step: ToldStep): Cue[] {
  const footprints = latest([step], "pawn_moved")?.path?.slice(1) ?? [];
  const found: Cue[] = footprints.map((_, n) => ({ sound: "step", delayMs: (n + 1) * STEP_MS }));
  if (latest([step], "die_rolled")) found.push({ sound: "die" });
  if (latest([step], "looked"))
    found.push({ sound: "lift", delayMs: (footprints.length + 0.5) * STEP_MS });
  return found;
}
