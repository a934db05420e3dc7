import { getGame } from "../../api/client";
import { cake } from "../../strings/en/cake";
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
    passTo: cake.passTo,
    HowToPlay,
    Insight: (props) => (
      <FactsContext.Provider value={facts}>
        <Insight {...props} />
      </FactsContext.Provider>
    ),
    landmarks: { turn_begun: "minor", accused: "major" },
  };
}
