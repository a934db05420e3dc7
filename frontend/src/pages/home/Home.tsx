import { useLocation } from "preact-iso";
import { Page } from "../../app/Page";
import { GAMES } from "../../games";
import { home } from "../../strings/en/home";
import { Button } from "../../ui/Button";
import { holdEnterWhileComposing } from "../../ui/composing";
import { GameBox } from "./GameBox";
import "./Home.css";
import { Lobby, MySeats } from "./Lobby";

export function Home() {
  return (
    <Page>
      <div class="welcome">
        <div>
          <h1>{home.headline}</h1>
          <p class="soft">{home.welcome}</p>
        </div>
        <CodeForm />
      </div>
      <MySeats />
      <div class="shelf">
        {GAMES.map((game) => (
          <GameBox key={game.id} game={game} />
        ))}
      </div>
      <Lobby />
    </Page>
  );
}

function CodeForm() {
  const { route } = useLocation();
  return (
    <form
      class="code-form"
      onKeyDown={holdEnterWhileComposing}
      onSubmit={(event) => {
        event.preventDefault();
        const typed = String(new FormData(event.currentTarget).get("code"));
        // People paste the whole link as often as they type the code.
        const code = typed.replace(/.*\/join\/|[^\p{L}\p{N}]/gu, "").toUpperCase();
        if (code) route(`/join/${encodeURIComponent(code)}`);
      }}
    >
      <label for="code">{home.code}</label>
      <input
        id="code"
        name="code"
        class="input"
        required
        placeholder={home.codePlaceholder}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
      />
      <Button type="submit">{home.join}</Button>
    </form>
  );
}
