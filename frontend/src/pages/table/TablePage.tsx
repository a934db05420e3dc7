import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Send } from "../../api/types";
import { Page, Pending, useTitle } from "../../app/Page";
import { doorTo } from "../../app/returning";
import type { PageProps } from "../../app/routes";
import { me } from "../../app/session";
import { TableSocket } from "../../live/socket";
import { table as say } from "../../strings/en/table";
import { LinkButton } from "../../ui/Button";
import { Failure, Notice } from "../../ui/Notice";
import { toast } from "../../ui/Toasts";
import { type Load, useLoad } from "../../ui/useLoad";
import { Curtain } from "./Curtain";
import { Playing } from "./Playing";
import { Announcer, StoryList, useStory } from "./Story";
import { TableFrame } from "./TableFrame";
import { TableMenu } from "./TableMenu";
import { type Arrival, arriveAt, sharesDevice, type Visit } from "./visit";
import { WaitingRoom } from "./WaitingRoom";

export function TablePage({ id }: PageProps<"id">) {
  const arrival = useLoad(() => arriveAt(id), [id]);
  return arrival.value ? <LiveTable {...arrival.value} /> : <AtTheDoor load={arrival} />;
}

/** A private table looks like no table at all to someone who is logged out. */
export function AtTheDoor({ load }: { load: Load<unknown> }) {
  const { url } = useLocation();
  if (load.problem?.status !== 404 || me.value) return <Pending load={load} />;
  return (
    <Page>
      <Failure problem={load.problem} retry={load.retry}>
        <LinkButton kind="primary" href={doorTo("/login", url)}>
          {say.logInToSee}
        </LinkButton>
      </Failure>
    </Page>
  );
}

function LiveTable({ table, game }: Arrival) {
  const [socket] = useState(() => new TableSocket(table));
  useEffect(() => socket.start(), [socket]);
  useTitle(game.name);
  const story = useStory(socket, game);
  const { view, happened } = socket.update.value;

  if (socket.dismissal.value) {
    return (
      <Page>
        <Notice title={say.dismissed} text={socket.dismissal.value.detail} />
      </Page>
    );
  }

  const send: Send = async (order) => {
    const answer = await socket.send(order);
    if (!answer.accepted) toast(answer.detail);
    return answer;
  };
  const { id, code } = table;
  const visit: Visit = { id, code, game, view, happened, send, now: socket.now };
  const secret = view.status === "playing" && sharesDevice(view);

  // The key draws the curtain in the very render that brings another seat's view.
  return (
    <Curtain key={view.status === "open" ? null : view.you} needed={secret} game={game} view={view}>
      <TableFrame
        game={game}
        badge={view.you === null && view.status === "playing" ? say.watching : undefined}
        alert={socket.offline.value ? say.offline : undefined}
        menu={<TableMenu {...visit} />}
        story={<StoryList view={view} lines={story.lines.value} failed={story.failed.value} />}
      >
        {view.status === "open" ? <WaitingRoom {...visit} /> : <Playing {...visit} />}
        <Announcer lines={story.lines.value} steps={happened} />
      </TableFrame>
    </Curtain>
  );
}
