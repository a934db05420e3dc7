import { getGame } from "../../api/client";
import { t } from "../../locales/i18n";
import type { GameFrontEnd } from "../contract";
import { Board } from "./Board";
import { FactsContext } from "./facts";
import { HowToPlay } from "./HowToPlay";
import { Insight } from "./Insight";
import { prompt, tell } from "./sentences";

export async function load(): Promise<GameFrontEnd> {
  const facts = await getGame("cake");
  return {
    Board: (props) => (
      <FactsContext.Provider value={facts}>
        <Board {...props} />
      </FactsContext.Provider>
    ),
    prompt: (view) => prompt(facts, view),
    tell: (happening, view) => tell(facts, happening, view),
    passTo: (name) =>
      t(
        { message: "Pass it to the next detective: {name}", comment: "“It” is a shared phone." },
        { name },
      ),
    HowToPlay,
    Insight: (props) => (
      <FactsContext.Provider value={facts}>
        <Insight {...props} />
      </FactsContext.Provider>
    ),
    landmarks: { turn_begun: "minor", accused: "major" },
  };
}
