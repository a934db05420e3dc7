import icon from "../../art/icon.svg";
import { Prompt } from "../../ui/Prompt";
import { Clock } from "../table/Clock";
import { tablePrompt } from "../table/labels";
import type { LiveTable } from "../table/liveTable";
import { waitingPrompt } from "../table/WaitingRoom";
import { JoinInstructions } from "./JoinInstructions";
import { TvTools } from "./TvTools";

interface Props {
  live: LiveTable;
  finale?: boolean;
  /** Takes the place of the prompt. */
  caption?: string;
  /** Short lines under the prompt, such as how the audience did. */
  news: string[];
}

export function TvHeader({ live, finale, caption, news }: Props) {
  const { game, view, socket } = live;
  const open = view.status === "open";
  // The TV takes no seat, so its prompt ignores the actions that the view offers.
  const prompt = open ? waitingPrompt({ ...view, actions: [] }) : tablePrompt(live);
  return (
    <header class="tv-header">
      <h1>
        <img src={icon} alt="" />
        {game.name}
      </h1>
      <div class="tv-words">
        {!finale && (
          <Prompt text={caption ?? prompt}>
            <Clock view={view} now={socket.now} ticks />
          </Prompt>
        )}
        {news.map((line) => (
          <p key={line} class="tv-news" role="status">
            {line}
          </p>
        ))}
      </div>
      {!open && <JoinInstructions small live={live} />}
      <TvTools />
    </header>
  );
}
