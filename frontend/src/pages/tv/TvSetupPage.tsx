import { useLocation } from "preact-iso";
import { hostTable } from "../../api/client";
import { Page } from "../../app/Page";
import { ensureLogin } from "../../app/session";
import { GAMES } from "../../games/registry";
import { modeNames } from "../../strings/en/games";
import { tv as say } from "../../strings/en/tv";
import { Button } from "../../ui/Button";
import { toastFailure } from "../../ui/Toasts";
import { CodeForm } from "../home/CodeForm";

export function TvSetupPage() {
  const { route } = useLocation();
  async function host(game: string, mode?: string) {
    await ensureLogin();
    const table = await hostTable({ game, sit: false, options: mode ? { mode } : {} });
    route(`/tv/${table.code}`);
  }
  return (
    <Page title={say.title}>
      <div class="welcome tv-setup">
        <div>
          <h1>{say.title}</h1>
          <p class="soft">{say.lead}</p>
        </div>
        <CodeForm label={say.code} submit={say.show} to="/tv" />
      </div>
      <div class="shelf">
        {GAMES.map((game) => (
          <section key={game.id} class="card game-box" aria-label={game.name}>
            <div class="game-picture">
              <game.Picture />
            </div>
            <header>
              <h2>{game.name}</h2>
            </header>
            <div class="tiles">
              {(game.modes.length ? game.modes : [undefined]).map((mode) => (
                <Button
                  key={mode}
                  kind="primary"
                  onClick={() => host(game.id, mode).catch(toastFailure)}
                >
                  {say.host(modeNames[mode ?? ""] ?? game.name)}
                </Button>
              ))}
            </div>
          </section>
        ))}
      </div>
    </Page>
  );
}
