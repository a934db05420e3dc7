import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Problem } from "../../api/http";
import type { Level, Send, View } from "../../api/types";
import { choices, nameOf, offered } from "../../api/view";
import { doorTo } from "../../app/returning";
import { me, site } from "../../app/session";
import { table as say } from "../../strings/en/table";
import { ActionBar } from "../../ui/ActionBar";
import { Button, LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Field, Form } from "../../ui/Form";
import { Prompt } from "../../ui/Prompt";
import { Sheet } from "../../ui/Sheet";
import { Invitation } from "./Invitation";
import { Seats } from "./Seats";
import type { Visit } from "./visit";
import "./WaitingRoom.css";

export function WaitingRoom(visit: Visit) {
  const { view, send, game } = visit;
  const { url } = useLocation();
  const [chosenFirst, setFirst] = useState<number | null>(null);
  const start = offered(view, "start");
  const join = offered(view, "join");
  const starters = choices<number>(start, "first");
  const first = starters.find((seat) => seat === chosenFirst) ?? null;
  return (
    <>
      <Prompt text={prompt(view)} yours={Boolean(start ?? join)} />
      <div class="stage">
        <div class="waiting-room">
          <div class="waiting-poster">
            <game.Picture />
            <Invitation {...visit} />
          </div>
          <section class="waiting-seats">
            <h2>{say.seats(view.seats.length, view.max_seats)}</h2>
            <Seats view={view} send={send} />
            <MoreSeats view={view} send={send} />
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
        {join && !me.value && (
          <LinkButton big kind="primary" href={doorTo("/signup", url)}>
            {say.signUpToSit}
          </LinkButton>
        )}
        {join && me.value && (
          <Button big kind="primary" onClick={() => send({ type: "join" })}>
            {say.takeSeat}
          </Button>
        )}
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

function prompt(view: View): string {
  const missing = view.min_seats - view.seats.length;
  if (offered(view, "start")) return say.readyToStart;
  if (offered(view, "join")) return say.seatFree;
  return missing > 0 ? say.needMore(missing) : say.waitingForHost;
}

function MoreSeats({ view, send }: { view: View; send: Send }) {
  const [naming, setNaming] = useState(false);
  async function seatLocal(field: (name: string) => string) {
    const answer = await send({ type: "add_local_seat", name: field("name") });
    if (!answer.accepted) throw new Problem(409, answer.code, answer.detail, "name");
    setNaming(false);
  }
  return (
    <div class="row">
      {choices<Level>(offered(view, "add_bot"), "level").map((level) => (
        <Button key={level} icon="bot" onClick={() => send({ type: "add_bot", level })}>
          {say.addBot[level]}
        </Button>
      ))}
      {offered(view, "add_local_seat") && (
        <Button icon="device" onClick={() => setNaming(true)}>
          {say.addLocal}
        </Button>
      )}
      {naming && (
        <Sheet title={say.addLocal} onClose={() => setNaming(false)}>
          <Form submit={say.seatThem} onSubmit={seatLocal}>
            <Field
              name="name"
              label={say.localName}
              hint={say.localHint}
              maxLength={site.value.name_length}
              autocomplete="off"
              autofocus
            />
          </Form>
        </Sheet>
      )}
    </div>
  );
}
