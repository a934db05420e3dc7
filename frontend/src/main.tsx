import "./styles/base.css";
import { render } from "preact";
import { allowBrowserTranslation } from "./app/browserTranslation";
import { measureKeyboard } from "./app/onScreenKeyboard";
import { activateLanguage, activeLocale } from "./locales/i18n";

async function start() {
  // The server has chosen the language, so that its sentences and the page's agree.
  await activateLanguage(document.documentElement.lang, navigator.languages);
  document.documentElement.lang = activeLocale();
  // The app is imported only now, because its modules translate their constants as they load.
  const { App } = await import("./app/App");
  render(<App />, document.body);
}

allowBrowserTranslation();
measureKeyboard();
void start();
