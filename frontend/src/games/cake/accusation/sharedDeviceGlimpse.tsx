import { render } from "preact";
import { getReplay } from "../../../api/client";
import { hasEnded } from "../../../api/view";
import { playOf } from "../cakeView";
import { type Facts, FactsContext } from "../facts";
import { WhatISaw } from "./WrongAccusation";

/**
 * Shows a wrong accuser what they saw, on a shared device. The step that puts them out also brings
 * the next seat's view and draws the curtain. So their glimpse is fetched from their own replay,
 * and shown over the curtain while they still hold the device.
 */
export async function showGlimpseOverCurtain(
  facts: Facts,
  table: string,
  seat: number,
  from?: number,
) {
  const view = (await getReplay(table, `seat:${seat}`, from)).at(-1)?.view;
  if (!view || hasEnded(view)) return;
  const accusation = playOf(view).accusations.find((each) => each.seat === seat);
  if (!accusation?.glimpse) return;

  const host = document.body.appendChild(document.createElement("div"));
  const close = () => {
    removeEventListener("popstate", close);
    render(null, host);
    host.remove();
  };
  addEventListener("popstate", close);
  render(
    <FactsContext.Provider value={facts}>
      <WhatISaw accusation={accusation} glimpse={accusation.glimpse} onClose={close} />
    </FactsContext.Provider>,
    host,
  );
}
