import { useState } from "preact/hooks";
import { t } from "../locales/i18n";
import { LANGUAGES, ownName } from "../locales/language";
import { Button, IconButton } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { toastFailure } from "../ui/Toasts";
import "./LanguageMenu.css";
import { chooseLanguage, chosenLanguage } from "./languageChoice";
import { me } from "./session";

export function LanguageButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="globe" label={t("Language")} onClick={() => setOpen(true)} />
      {open && <LanguageSheet onClose={() => setOpen(false)} />}
    </>
  );
}

export function LanguageSheet({ onClose }: { onClose: () => void }) {
  const choice = (language: string) => ({
    "aria-pressed": language.toLowerCase() === chosenLanguage(),
    onClick: () => chooseLanguage(language.toLowerCase(), me.value).catch(toastFailure),
  });
  const names = LANGUAGES.map((tag) => ({ tag, name: ownName(tag) }));
  return (
    <Sheet title={t("Language")} onClose={onClose}>
      <div class="languages">
        {names
          .sort((one, other) => one.name.localeCompare(other.name))
          .map(({ tag, name }) => (
            <Button key={tag} lang={tag} translate={false} {...choice(tag)}>
              {name}
            </Button>
          ))}
        <Button icon="globe" {...choice("")}>
          {t("Same as my browser")}
        </Button>
      </div>
    </Sheet>
  );
}
