import { LanguageButton } from "../../app/LanguageMenu";
import { codeShown, sounds } from "../../app/preferences";
import { t } from "../../locales/i18n";
import { MuteButton } from "../../sound/MuteButton";
import { audible, wakeSpeaker } from "../../sound/speaker";
import { Button, IconButton } from "../../ui/Button";

export function TvTools() {
  const toggleCode = () => {
    codeShown.value = !codeShown.value;
  };
  return (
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
  );
}

function toggleFullScreen() {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
