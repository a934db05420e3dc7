import type { Mode } from "../modeContract";
import { SoloBoard } from "./SoloBoard";
import { prompt, tell } from "./sentences";

export const SOLO: Mode = { Board: SoloBoard, prompt, tell };
