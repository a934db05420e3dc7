import type { GameEntry } from "../../games/contract";
import { loadGame } from "../../games/registry";
import { t } from "../../locales/i18n";
import { Sheet } from "../../ui/Sheet";
import { Failure, Loading } from "../../ui/StatusMessage";
import { useLoad } from "../../ui/useLoad";

export function HowToPlaySheet({ game, onClose }: { game: GameEntry; onClose: () => void }) {
  const { value, problem, retry } = useLoad(() => loadGame(game.id), [game.id]);
  return (
    <Sheet wide title={t("How to play {game}", { game: game.name })} onClose={onClose}>
      {problem && <Failure problem={problem} retry={retry} />}
      {value ? <value.HowToPlay /> : !problem && <Loading />}
    </Sheet>
  );
}
