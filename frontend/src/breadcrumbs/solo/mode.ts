import type { Mode } from "../frontEnd";
import { SoloBoard } from "./SoloBoard";
import { prompt, tell } from "./words";

export const SOLO: Mode = { Board: SoloBoard, prompt, tell };
