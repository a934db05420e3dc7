import { LanguageButton } from "../../app/LanguageMenu";
import { codeShown, sounds } from "../../app/preferences";
import icon from "../../art/icon.svg";
import { t } from "../../locales/i18n";
import { MuteButton } from "../../sound/MuteButton";
import { audible, wakeSpeaker } from "../../sound/speaker";
import { Button, IconButton } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { Clock } from "../table/Clock";
import { tablePrompt } from "../table/labels";
import type { LiveTable } from "../table/liveTable";
import { waitingPrompt } from "../table/WaitingRoom";
import { JoinInstructions } from "./JoinInstructions";

export function TvHeader({ live, finale }: { live: LiveTable; finale: boolean }) {
  const { game, view, socket } = live;
  const open = view.status === "open";
  const toggleCode = () => {
    codeShown.value = !codeShown.value;
  };
  // The TV takes no seat, so its prompt ignores the actions that the view offers.
  const prompt = open ? waitingPrompt({ ...view, actions: [] }) : tablePrompt(live);
  return (
    <header class="tv-header">
      <h1>
        <img src={icon} alt="" />
        {game.name}
      </h1>
      {!finale && (
        <Prompt text={prompt}>
          <Clock view={view} now={socket.now} ticks />
        </Prompt>
      )}
      {!open && <JoinInstructions small live={live} />}
      <span class="tv-tools">
        <IconButton
          icon="eye"
          label={codeShown.value ? t("Hide the code") : t("Show the code")}
          onClick={toggleCode}
        />
        {document.fullscreenEnabled && (
          <IconButton icon="tv" label={t("Full screen")} onClick={toggleFullScreen} />
        )}
        <LanguageButton />
        {/* A browser keeps a page silent until something on it is pressed. */}
        {sounds.value && !audible.value ? (
          <Button kind="primary" icon="muted" onClick={wakeSpeaker}>
            {t("Press for sound")}
          </Button>
        ) : (
          <MuteButton />
        )}
      </span>
    </header>
  );
}

function toggleFullScreen() {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
