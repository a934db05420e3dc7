import { useState } from "preact/hooks";
import { Problem } from "../../api/http";
import type { GameOptions } from "../../games/contract";
import { t } from "../../locales/i18n";
import { Form } from "../../ui/Form";
import { Sheet } from "../../ui/Sheet";
import { ChatChoice } from "../hosting/ChatChoice";
import { type Pace, PaceChoice, paceInForce, usualPace } from "../hosting/PaceChoice";
import { PackInForce, packOf } from "../packs/packInForce";
import type { LiveTable } from "./liveTable";

export function OptionsSheet({ game, view, socket, onClose }: LiveTable & { onClose: () => void }) {
  const [options, setOptions] = useState<GameOptions>({ ...view.options });
  const before: GameOptions = { ...view.options };
  const usual = usualPace(view.visibility);
  const { correspondence, timer_seconds } = options;
  const pace = paceInForce(game, options, { correspondence, timer_seconds } as Pace, usual);
  // Only changes are sent. The pack may belong to an earlier host, and this one may not set it.
  const changed = Object.entries({ ...options, ...pace }).filter(
    ([name, value]) => value !== before[name],
  );
  async function save() {
    if (changed.length) {
      const answer = await socket.send({
        type: "set_options",
        options: Object.fromEntries(changed),
      });
      if (!answer.accepted) throw new Problem(409, answer.code, answer.detail, answer.params);
    }
    onClose();
  }
  return (
    <Sheet title={t("Options")} onClose={onClose}>
      <Form submit={t("Save the options")} onSubmit={save}>
        <PackInForce.Provider value={packOf(view)}>
          {game.OptionsForm && <game.OptionsForm options={options} onChange={setOptions} />}
        </PackInForce.Provider>
        <PaceChoice
          value={pace}
          usual={usual}
          liveOnly={game.liveOnly?.(options)}
          onChange={(change) => setOptions({ ...options, ...change })}
        />
        <ChatChoice
          options={options}
          visibility={view.visibility}
          onChange={(change) => setOptions({ ...options, ...change })}
        />
      </Form>
    </Sheet>
  );
}
