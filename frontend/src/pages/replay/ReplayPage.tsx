import { useMemo, useRef } from "preact/hooks";
import { getReplay } from "../../api/client";
import type { ReplayStep, ToldStep } from "../../api/types";
import { hasEnded } from "../../api/view";
import { useTitle } from "../../app/Page";
import type { PageProps } from "../../app/routes";
import type { LoadedGame } from "../../games";
import { linesOf } from "../../live/story";
import { replay as say } from "../../strings/en/replay";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Failure, Loading } from "../../ui/Notice";
import { Prompt } from "../../ui/Prompt";
import { useLoad } from "../../ui/useLoad";
import { Result } from "../table/Result";
import { Seats } from "../table/Seats";
import { StoryList } from "../table/Story";
import { TableFrame } from "../table/TableFrame";
import { AtTheDoor } from "../table/TablePage";
import { tellerFor } from "../table/telling";
import { type Arrival, arriveAt } from "../table/visit";
import { useMoment } from "./address";
import { Perspectives } from "./Perspectives";
import { Transport } from "./Transport";

const NOTHING: ToldStep[] = [];

export function ReplayPage({ id }: PageProps<"id">) {
  const arrival = useLoad(() => arriveAt(id), [id]);
  return arrival.value ? <Replay {...arrival.value} /> : <AtTheDoor load={arrival} />;
}

function Replay({ table, game }: Arrival) {
  useTitle(say.title(game.name));
  const [moment, setMoment] = useMoment();
  const { perspective } = moment;
  const loaded = useLoad(() => getReplay(table.id, perspective), [table.id, perspective]);
  const steps = loaded.value;
  const lines = useMemo(
    () => steps?.flatMap((step) => linesOf(step.happened, step.view, tellerFor(game))) ?? [],
    [steps],
  );

  const last = steps?.length ?? table.version;
  const opening = steps?.find((step) => step.view.play)?.version ?? 1;
  const version = Math.max(1, Math.min(Math.trunc(moment.step ?? opening), last));
  const step = steps?.[version - 1];
  const told = lines.filter((line) => line.version <= version);
  const lookThrough = (perspective: string) => setMoment({ step: moment.step, perspective });

  return (
    <TableFrame
      game={game}
      badge={say.badge}
      story={<StoryList view={step?.view ?? table.view} lines={told} />}
      menu={
        <a
          class="button quiet round"
          href={`/tables/${table.id}`}
          aria-label={say.toTable}
          title={say.toTable}
        >
          <Icon name="close" />
        </a>
      }
    >
      {step && <Scene key={perspective} game={game} step={step} caption={told.at(-1)?.text} />}
      {!step && !loaded.problem && <Loading />}
      {loaded.problem && (
        <Failure problem={loaded.problem} retry={loaded.retry}>
          {perspective !== "public" && (
            <Button onClick={() => lookThrough("public")}>{say.toPublic}</Button>
          )}
        </Failure>
      )}
      <Transport
        step={version}
        opening={opening}
        last={last}
        told={step ? told.filter((line) => line.version === version).length : 0}
        onStep={(step) => setMoment({ step, perspective })}
      >
        <Perspectives view={table.view} value={perspective} onChange={lookThrough} />
      </Transport>
    </TableFrame>
  );
}

interface SceneProps {
  game: LoadedGame;
  step: ReplayStep;
  caption?: string;
}

function Scene({ game, step, caption }: SceneProps) {
  const { view } = step;
  // Only a single step forward is acted out.
  const shown = useRef({ version: step.version, happened: NOTHING });
  if (shown.current.version !== step.version) {
    const onward = step.version === shown.current.version + 1;
    shown.current = { version: step.version, happened: onward ? step.happened : NOTHING };
  }
  return (
    <>
      {hasEnded(view) ? <Result view={view} /> : <Prompt text={caption ?? say.gathering} />}
      <div class="stage">
        {view.play ? (
          <game.Board view={view} happened={shown.current.happened} size="hand" />
        ) : (
          <Seats view={view} />
        )}
      </div>
    </>
  );
}
