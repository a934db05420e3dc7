import type { Play } from "../../api/types";
import { t } from "../../locales/i18n";
import type { GameFrontEnd } from "../contract";
import { HowToPlay } from "./HowToPlay";
import { Insight } from "./Insight";
import type { Mode } from "./modeContract";
import { OptionsForm } from "./OptionsForm";
import { SHOUT } from "./shout/mode";
import { SOLO } from "./solo/mode";
import { TEAM } from "./team/mode";

const MODES: Partial<Record<Play["mode"], Mode>> = { solo: SOLO, team: TEAM, shout: SHOUT };

const modeOf = (play: Play | null) => (play ? MODES[play.mode] : undefined);

export const frontEnd: GameFrontEnd = {
  Board(props) {
    const mode = modeOf(props.view.play);
    return mode ? <mode.Board {...props} /> : null;
  },
  prompt: (view) => modeOf(view.play)?.prompt(view) ?? "",
  tell: (happening, view) => modeOf(view.play)?.tell(happening, view) ?? null,
  passTo: (name) =>
    t({ message: "Pass it to {name}", comment: "“It” is a shared phone." }, { name }),
  HowToPlay,
  OptionsForm,
  Insight,
  landmarks: { round_begun: "major", clue_given: "minor" },
};
