import { useState } from "preact/hooks";
import type { GameEntry } from "../../games/contract";
import { modeNames } from "../../strings/en/games";
import { home } from "../../strings/en/home";
import { Button, LinkButton } from "../../ui/Button";
import { HowToPlaySheet } from "../table/HowToPlaySheet";

export function GameBox({ game }: { game: GameEntry }) {
  const [learning, setLearning] = useState(false);
  return (
    <section class="card game-box" aria-label={game.name}>
      <div class="game-picture">
        <game.Picture />
      </div>
      <header>
        <h2>{game.name}</h2>
        <Button kind="quiet" icon="help" onClick={() => setLearning(true)}>
          {home.howToPlay}
        </Button>
      </header>
      <p>{game.pitch}</p>
      <p class="soft game-facts">{game.facts}</p>
      <footer>
        <LinkButton big kind="primary" href={`/play/${game.id}`}>
          {home.playNow}
        </LinkButton>
        <LinkButton big href={`/host/${game.id}`}>
          {home.host}
        </LinkButton>
      </footer>
      <p class="game-links">
        {game.modes.slice(1).map((mode) => (
          <a key={mode} href={`/play/${game.id}?mode=${mode}`}>
            {home.tryMode(modeNames[mode] ?? mode)}
          </a>
        ))}
        <a href={`/match/${game.id}`}>{home.quickMatch}</a>
        <a href={`/watch/${game.id}`}>{home.watchBots}</a>
        <a href={`/samples/${game.id}`}>{home.sample}</a>
      </p>
      {learning && <HowToPlaySheet game={game} onClose={() => setLearning(false)} />}
    </section>
  );
}
