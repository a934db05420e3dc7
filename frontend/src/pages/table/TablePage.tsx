import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Page, Pending } from "../../app/Page";
import { doorTo } from "../../app/returning";
import type { PageProps } from "../../app/routes";
import { me, player } from "../../app/session";
import { table as say } from "../../strings/en/table";
import { LinkButton } from "../../ui/Button";
import { Failure, Notice } from "../../ui/Notice";
import { type Load, useLoad } from "../../ui/useLoad";
import { ChatPanel } from "../chat/ChatPanel";
import { Overheard } from "../chat/Overheard";
import { useAttention } from "./attention";
import { Curtain } from "./Curtain";
import { Playing } from "./Playing";
import { Announcer, StoryList, useStory } from "./Story";
import { TableFrame } from "./TableFrame";
import { TableMenu } from "./TableMenu";
import { type Arrival, arriveAt, sharesDevice, useVisit } from "./visit";
import { WaitingRoom } from "./WaitingRoom";

export function TablePage({ id }: PageProps<"id">) {
  // Someone who gives a name comes in afresh, as that player.
  const arrival = useLoad(() => arriveAt(id), [id, player.value?.id ?? null]);
  return arrival.value ? <LiveTable {...arrival.value} /> : <AtTheDoor load={arrival} />;
}

/** A private table looks like no table at all to someone who is logged out. */
export function AtTheDoor({ load }: { load: Load<unknown> }) {
  const { url } = useLocation();
  if (load.problem?.status !== 404 || player.value) return <Pending load={load} />;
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

function LiveTable(arrival: Arrival) {
  const visit = useVisit(arrival, "me");
  const { socket, game, view, happened, chat } = visit;
  const story = useStory(socket, game);
  useAttention(visit);
  useRematch(view.rematch);

  if (socket.dismissal.value) {
    return (
      <Page>
        <Notice title={say.dismissed} text={socket.dismissal.value.detail} />
      </Page>
    );
  }

  const secret = view.status === "playing" && sharesDevice(view);
  const latest = chat.latest.value?.player === me.value?.id ? null : chat.latest.value;

  // The key draws the curtain in the very render that brings another seat's view.
  return (
    <Curtain key={view.status === "open" ? null : view.you} needed={secret} game={game} view={view}>
      <TableFrame
        game={game}
        badge={view.you === null && view.status === "playing" ? say.watching : undefined}
        alert={socket.trouble.value ? say.trouble[socket.trouble.value] : undefined}
        menu={<TableMenu {...visit} />}
        story={
          <StoryList
            view={view}
            lines={story.lines.value}
            failed={story.failed.value}
            table={visit.id}
          />
        }
        chat={<ChatPanel {...visit} />}
        lastMessage={latest?.id}
      >
        {view.status === "open" ? <WaitingRoom {...visit} /> : <Playing {...visit} />}
        <Announcer lines={story.lines.value} steps={happened} />
        <Overheard message={latest} />
      </TableFrame>
    </Curtain>
  );
}

/** Whoever is here when a rematch is called goes along. Whoever comes later is offered a link. */
function useRematch(rematch: string | null) {
  const { route } = useLocation();
  const [calledBefore] = useState(rematch);
  useLayoutEffect(() => {
    if (rematch && !calledBefore) route(`/tables/${rematch}`);
  }, [rematch]);
}
