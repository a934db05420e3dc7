import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { ReplayStep, ToldStep } from "../../api/types";
import type { LoadedGame } from "../../games/contract";
import type { Line } from "../../live/story";
import { t } from "../../locales/i18n";
import { Prompt } from "../../ui/Prompt";
import { Seats } from "../table/Seats";

const NOTHING: ToldStep[] = [];

interface Props {
  game: LoadedGame;
  step: ReplayStep;
  /** The story up to here. */
  lines: Line[];
  /** Buttons that are shown after the caption. */
  children?: ComponentChildren;
  /** On a TV, this makes the header that shows the caption. */
  tvHeader?: (caption: string) => ComponentChildren;
}

export function ReplayStage({ game, step, lines, children, tvHeader }: Props) {
  const { view } = step;
  // Only a single step forward is animated.
  const shown = useRef({ version: step.version, happened: NOTHING });
  if (shown.current.version !== step.version) {
    const onward = step.version === shown.current.version + 1;
    shown.current = { version: step.version, happened: onward ? step.happened : NOTHING };
  }
  const caption =
    lines.filter((line) => !line.spoken).at(-1)?.text ?? t("The players are gathering.");
  const heard = lines.filter((line) => line.spoken && line.version === step.version).at(-1);
  const { happened } = shown.current;
  if (tvHeader) {
    const header = tvHeader(caption);
    if (view.play) return <game.Board view={view} happened={happened} size="tv" header={header} />;
    return (
      <>
        {header}
        <Seats view={view} />
      </>
    );
  }
  return (
    <>
      <Prompt text={caption}>{children}</Prompt>
      {heard && (
        <div class="chat-preview">
          <p class="message-text">{heard.text}</p>
        </div>
      )}
      <div class="stage">
        {view.play ? (
          <game.Board view={view} happened={happened} size="hand" />
        ) : (
          <Seats view={view} />
        )}
      </div>
    </>
  );
}
