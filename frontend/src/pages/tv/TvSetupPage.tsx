import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { hostTable } from "../../api/client";
import { asProblem, type Problem } from "../../api/http";
import { Page } from "../../app/Page";
import { ensureLogin } from "../../app/session";
import { GAMES } from "../../games/registry";
import { t } from "../../locales/i18n";
import { Button } from "../../ui/Button";
import { toastFailure } from "../../ui/Toasts";
import { CodeForm } from "../home/CodeForm";
import { TablesToLeave } from "../hosting/TablesToLeave";

export function TvSetupPage() {
  const { route } = useLocation();
  const [problem, setProblem] = useState<Problem | null>(null);
  async function host(game: string, mode?: string) {
    await ensureLogin();
    const table = await hostTable({ game, sit: false, options: mode ? { mode } : {} });
    route(`/tv/${table.code}`);
  }
  function fail(error: unknown) {
    const failure = asProblem(error);
    if (failure.code === "too_many_tables") setProblem(failure);
    else toastFailure(failure);
  }
  return (
    <Page title={t("Put a table on the big screen")}>
      <div class="welcome tv-setup">
        <div>
          <h1>{t("Put a table on the big screen")}</h1>
          <p class="soft">
            {t("This screen shows only what everyone may see. The players use their phones.")}
          </p>
        </div>
        <CodeForm
          label={t("Show a table by its code")}
          submit={t({ message: "Show", context: "show a table on this screen" })}
          to="/tv"
        />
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
                  key={mode?.id}
                  kind="primary"
                  onClick={() => host(game.id, mode?.id).catch(fail)}
                >
                  {t("Host {game}", { game: mode?.name ?? game.name })}
                </Button>
              ))}
            </div>
          </section>
        ))}
      </div>
      <TablesToLeave problem={problem} />
    </Page>
  );
}
