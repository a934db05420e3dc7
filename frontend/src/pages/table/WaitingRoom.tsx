import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import { me, player } from "../../app/session";
import { t } from "../../locales/i18n";
import { isForeign, languageName } from "../../locales/languageNames";
import { ActionBar } from "../../ui/ActionBar";
import { Button, LinkButton } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { shortTeamName } from "../../ui/teamNames";
import { PushSwitch } from "../notifications/PushSwitch";
import { AvatarButton, ChooseMyAvatar } from "./avatars/AvatarButton";
import { HostTools } from "./HostTools";
import { Invitation } from "./Invitation";
import type { LiveTable } from "./liveTable";
import { NoSeat, whyKeptOut, whyNoSeat } from "./NoSeat";
import { SeatMenu } from "./SeatMenu";
import { Seats, Watchers } from "./Seats";
import { TakeSeat } from "./TakeSeat";
import { WhoStarts } from "./WhoStarts";
import "./WaitingRoom.css";

const WHY_NOT_READY = {
  uneven_teams: t("The teams can differ by one player at most."),
  unplayable: t("Bots have no clues for this pack, so more people are needed to give them."),
} as Record<string, string>;

export function WaitingRoom(live: LiveTable) {
  const { view, presence, send, game } = live;
  const [chosenFirst, setFirst] = useState<number | null>(null);
  const start = offered(view, "start");
  const join = whyKeptOut(view) ? undefined : offered(view, "join");
  const starters = choices<number>(start, "first");
  const first = starters.find((seat) => seat === chosenFirst) ?? null;
  const hosting = view.host === me.value?.id;
  const noSeat = view.you === null && !join && !hosting ? whyNoSeat(view) : null;
  const mine = view.seats[view.you ?? -1];
  const teamTool = (team: number) =>
    mine &&
    mine.team !== team &&
    offered(view, "choose_team") && (
      <Button onClick={() => send({ type: "choose_team", team })}>
        {t(
          { message: "Join {team}", comment: "{team} is a team’s name." },
          { team: shortTeamName(team) },
        )}
      </Button>
    );
  return (
    <>
      <Prompt text={noSeat?.reason ?? waitingPrompt(view)} yours={Boolean(start ?? join)} />
      <div class="stage">
        <div class="waiting-room">
          <div class="waiting-poster">
            <game.Picture />
            <Invitation {...live} />
          </div>
          <section class="waiting-seats">
            <h2>
              {t("At the table: {taken} of {most}", {
                taken: view.seats.length,
                most: view.max_seats,
              })}
            </h2>
            {isForeign(view.language) && (
              <p class="soft">
                {t("Language of the game: {language}", { language: languageName(view.language) })}
              </p>
            )}
            <Seats
              view={view}
              presence={presence}
              portrait={(sitter) => <AvatarButton {...live} sitter={sitter} />}
              tool={(sitter) => <SeatMenu {...live} sitter={sitter} />}
              teamTool={teamTool}
            />
            <Watchers view={view} presence={presence} />
            <HostTools {...live} />
            {view.options.correspondence && (mine || hosting) && player.value && (
              <div>
                <p class="soft">
                  {hosting && !start
                    ? t("You can close this page. You will be told when someone sits down.")
                    : hosting
                      ? t("Once you have started, you can close this page.")
                      : t("You can close this page. You will be told when it is your move.")}
                </p>
                <PushSwitch />
                <LinkButton kind="quiet" icon="bell" href="/notifications">
                  {t("Choose what I am told")}
                </LinkButton>
              </div>
            )}
            <WhoStarts view={view} first={first} onChange={setFirst} />
          </section>
        </div>
      </div>
      <ActionBar>
        {join && live.socket.table.meets_blocked && (
          <p class="no-seat">{t("Someone whom you have blocked is at this table.")}</p>
        )}
        {join && <TakeSeat {...live} />}
        <ChooseMyAvatar {...live} />
        {noSeat && <NoSeat advice={noSeat.advice} />}
        {hosting && (
          <Button
            big
            kind="primary"
            disabled={!start}
            onClick={() => send({ type: "start", first })}
          >
            {t("Start the game")}
          </Button>
        )}
      </ActionBar>
    </>
  );
}

export function waitingPrompt(view: View): string {
  const missing = view.min_seats - view.seats.length;
  if (offered(view, "start")) return t("Everyone here? Start when you like.");
  if (offered(view, "join")) return t("There’s a chair for you.");
  if (missing > 0) {
    return t(
      "{count, plural, one {Waiting for # more player} other {Waiting for # more players}}",
      { count: missing },
    );
  }
  const host = view.seats.find((seat) => seat.player === view.host);
  const reason = WHY_NOT_READY[view.unready ?? ""];
  if (reason) return reason;
  return host
    ? t("Waiting for {host} to start", { host: nameOf(view, host.seat) })
    : t("Waiting for the host to start");
}
