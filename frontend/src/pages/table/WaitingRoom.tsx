import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import { me } from "../../app/session";
import { teams } from "../../strings/en/common";
import { table as say } from "../../strings/en/table";
import { ActionBar } from "../../ui/ActionBar";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Prompt } from "../../ui/Prompt";
import { HostTools } from "./HostTools";
import { Invitation } from "./Invitation";
import type { LiveTable } from "./liveTable";
import { SeatMenu } from "./SeatMenu";
import { Seats, Watchers } from "./Seats";
import { TakeSeat } from "./TakeSeat";
import "./WaitingRoom.css";

export function WaitingRoom(live: LiveTable) {
  const { view, presence, send, game } = live;
  const [chosenFirst, setFirst] = useState<number | null>(null);
  const start = offered(view, "start");
  const join = offered(view, "join");
  const starters = choices<number>(start, "first");
  const first = starters.find((seat) => seat === chosenFirst) ?? null;
  const mine = view.seats[view.you ?? -1];
  const teamTool = (team: number) =>
    mine &&
    mine.team !== team &&
    offered(view, "choose_team") && (
      <Button onClick={() => send({ type: "choose_team", team })}>
        {say.joinTeam(teams.short(team))}
      </Button>
    );
  return (
    <>
      <Prompt text={waitingPrompt(view)} yours={Boolean(start ?? join)} />
      <div class="stage">
        <div class="waiting-room">
          <div class="waiting-poster">
            <game.Picture />
            <Invitation {...live} />
          </div>
          <section class="waiting-seats">
            <h2>{say.seats(view.seats.length, view.max_seats)}</h2>
            <Seats
              view={view}
              presence={presence}
              tool={(sitter) => <SeatMenu {...live} sitter={sitter} />}
              teamTool={teamTool}
            />
            <Watchers view={view} presence={presence} />
            <HostTools {...live} />
            {starters.length > 0 && (
              <Choice
                label={say.first}
                options={[null, ...starters].map((value) => ({
                  value,
                  label: value === null ? say.byChance : nameOf(view, value),
                }))}
                value={first}
                onChange={setFirst}
              />
            )}
          </section>
        </div>
      </div>
      <ActionBar>
        {join && <TakeSeat {...live} />}
        {view.host === me.value?.id && (
          <Button
            big
            kind="primary"
            disabled={!start}
            onClick={() => send({ type: "start", first })}
          >
            {say.start}
          </Button>
        )}
      </ActionBar>
    </>
  );
}

export function waitingPrompt(view: View): string {
  const missing = view.min_seats - view.seats.length;
  if (offered(view, "start")) return say.readyToStart;
  if (offered(view, "join")) return say.seatFree;
  if (missing > 0) return say.needMore(missing);
  const host = view.seats.find((seat) => seat.player === view.host);
  return say.unready[view.unready ?? ""] ?? say.waitingFor(host ? nameOf(view, host.seat) : null);
}
