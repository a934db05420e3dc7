import type { ComponentType } from "preact";
import { getGame } from "../../api/client";
import { t } from "../../locales/i18n";
import type { GameFrontEnd } from "../contract";
import { scene } from "./accusation/scene";
import { WhatISaw } from "./accusation/WrongAccusation";
import { PlayAlong, tally } from "./audience";
import { Board } from "./Board";
import { latest } from "./cakeView";
import { cues } from "./cues";
import { Ending } from "./Ending";
import { FactsContext } from "./facts";
import { awards, standings } from "./finale";
import { HowToPlay } from "./HowToPlay";
import { Insight } from "./Insight";
import { news, prompt, tell } from "./sentences";

export async function load(): Promise<GameFrontEnd> {
  const facts = await getGame("cake");
  const withFacts =
    <P extends object>(Part: ComponentType<P>) =>
    (props: P) => (
      <FactsContext.Provider value={facts}>
        <Part {...props} />
      </FactsContext.Provider>
    );
  return {
    Board: withFacts(Board),
    prompt: (view) => prompt(facts, view),
    tell: (happening, view) => tell(facts, happening, view),
    passTo: (name) =>
      t(
        { message: "Pass it to the next detective: {name}", comment: "“It” is a shared phone." },
        { name },
      ),
    lastLook: {
      seatIn(step) {
        const accusation = latest([step], "accused")?.accusation;
        return accusation?.right ? undefined : accusation?.seat;
      },
      Dialog: withFacts(WhatISaw),
    },
    scene: (step, view) => scene(facts, step, view),
    cues,
    news: (step, view) => news(facts, step, view),
    standings,
    awards,
    Ending: withFacts(Ending),
    audience: { Controls: withFacts(PlayAlong), tally },
    HowToPlay,
    Insight: withFacts(Insight),
    landmarks: { turn_begun: "minor", accused: "major" },
  };
}
