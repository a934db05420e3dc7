import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Table, View } from "../api/types";
import { TableSocket } from "./socket";

class FakeConnection {
  static readonly OPEN = 1;
  static made: FakeConnection[] = [];
  readyState = 0;
  sent: Record<string, unknown>[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {
    FakeConnection.made.push(this);
  }

  send(message: string) {
    this.sent.push(JSON.parse(message));
  }

  close() {
    this.readyState = 3;
  }

  /** Like the server, it sends an update as soon as the connection opens. */
  open(version = 5, window = "first") {
    this.readyState = FakeConnection.OPEN;
    this.onopen?.();
    this.update(version, window);
  }

  update(version: number, window: string) {
    this.say({ type: "update", version, view: { window }, happened: [], truncated: false });
  }

  beat(version = 5, time = new Date()) {
    this.say({ type: "heartbeat", version, time });
  }

  say(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }

  drop(code = 1006) {
    this.close();
    this.onclose?.({ code });
  }
}

const TABLE: Table = {
  id: "t",
  sheltered: false,
  meets_blocked: false,
  may_not_invite: false,
  code: "BFHJKL",
  version: 5,
  view: { window: "first" } as View,
};
const connection = () => FakeConnection.made.at(-1) as FakeConnection;
const seconds = (n: number) => vi.advanceTimersByTime(n * 1000);

let socket: TableSocket;
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  FakeConnection.made = [];
  vi.stubGlobal("WebSocket", FakeConnection);
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Nothing answers")));
  vi.stubGlobal("location", { origin: "https://bakery.example" });
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false, cookie: "" }));
  socket = new TableSocket(TABLE);
  stop = socket.start();
  connection().open();
});

afterEach(() => {
  stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("the connection", () => {
  test("comes back by itself, asking for what it missed", () => {
    connection().update(9, "second");
    connection().drop();
    expect(socket.trouble.value).toBe("offline");

    seconds(0.5);
    expect(connection().url).toBe("wss://bakery.example/ws/v1/tables/t?since=9");
    expect(socket.trouble.value).toBe("offline");

    connection().open(12);
    expect([socket.trouble.value !== null, socket.update.value.version]).toEqual([false, 12]);
  });

  test("waits longer after each failure, up to a limit, and afresh after a success", () => {
    const pause = () => {
      const before = Date.now();
      connection().drop();
      vi.advanceTimersToNextTimer();
      return Date.now() - before;
    };
    for (const longest of [500, 1000, 2000, 4000, 8000, 8000, 8000]) {
      expect(pause()).toSatisfy((ms: number) => longest / 2 <= ms && ms <= longest);
    }
    connection().open();
    expect(pause()).toBeLessThanOrEqual(500);
  });

  test("lives on heartbeats, and is dead when two go missing", () => {
    for (let beat = 0; beat < 6; beat++) {
      seconds(10);
      connection().beat();
    }
    expect([socket.trouble.value !== null, FakeConnection.made.length]).toEqual([false, 1]);

    seconds(26);
    expect([socket.trouble.value !== null, FakeConnection.made.length]).toEqual([true, 2]);
  });

  test("gives up on a connection that never opens", () => {
    connection().drop();
    seconds(10);
    expect(FakeConnection.made.map((made) => made.readyState)).toEqual([3, 3, 0]);
  });

  test.each([
    ["waking", () => document.dispatchEvent(new Event("visibilitychange"))],
    ["coming online", () => window.dispatchEvent(new Event("online"))],
    ["a heartbeat from a later version", () => connection().beat(6)],
  ])("is replaced at once on %s", (_, cause) => {
    const old = connection();
    cause();
    old.update(99, "from the old connection");
    expect([FakeConnection.made.length, old.readyState]).toEqual([2, 3]);
    expect([socket.trouble.value !== null, socket.update.value.version]).toEqual([false, 5]);
  });

  test("is offline as soon as the browser is", () => {
    window.dispatchEvent(new Event("offline"));
    expect(socket.trouble.value).toBe("offline");
  });

  test.each([
    [4404, 1, "not_found"],
    [4503, 2, undefined],
  ])("after a closing with code %i has been made %i times", (code, made, dismissal) => {
    connection().say({ type: "closing", code: "not_found", detail: "Gone." });
    connection().drop(code);
    seconds(1);
    expect([FakeConnection.made.length, socket.dismissal.value?.code]).toEqual([made, dismissal]);
  });

  test.each([
    ["proxy_misconfigured", "Mend the proxy."],
    ["not_found", null],
  ])("that keeps failing to open asks why, and is told %s", async (code, shown) => {
    const fetch = vi.fn(async () => Response.json({ code, detail: shown }, { status: 426 }));
    vi.stubGlobal("fetch", fetch);
    for (let drops = 0; drops < 4; drops++) {
      connection().drop();
      await vi.advanceTimersToNextTimerAsync();
    }
    await vi.waitFor(() => expect(socket.proxyFault.value).toBe(shown));
    expect(fetch).toHaveBeenCalledOnce();
    connection().open();
    expect(socket.proxyFault.value).toBeNull();
  });

  test("stays down once stopped", () => {
    stop();
    window.dispatchEvent(new Event("online"));
    seconds(60);
    expect(FakeConnection.made.map((made) => made.readyState)).toEqual([3]);
  });

  test("passes on frames that it does not know", () => {
    const heard = vi.fn();
    socket.listen(heard);
    connection().say({ type: "novelty" });
    expect(heard).toHaveBeenCalledExactlyOnceWith({ type: "novelty" });
  });

  test("tells the server's time on a device that is ten minutes out", () => {
    const truth = Date.now() + 600_000;
    connection().beat(5, new Date(truth));
    seconds(3);
    expect(socket.now()).toBe(truth + 3000);
  });
});

describe("a command", () => {
  test("is sent again under its first id and window until it is answered", async () => {
    const answer = socket.send({ type: "guess", text: "kite" });
    const [first] = connection().sent;
    expect(first).toMatchObject({ type: "guess", text: "kite", window: "first" });
    expect(first?.id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);

    connection().update(6, "second");
    connection().drop();
    seconds(1);
    connection().open(6, "second");
    expect(connection().sent).toEqual([first]);

    connection().say({ type: "accepted", id: first?.id, version: 6 });
    expect(await answer).toEqual({ accepted: true });
    connection().drop();
    seconds(1);
    connection().open();
    expect(connection().sent).toEqual([]);
  });

  test("waits while offline, in order", () => {
    connection().drop();
    socket.send({ type: "appeal" });
    socket.send({ type: "continue" });
    seconds(1);
    connection().open();
    expect(connection().sent.map((sent) => sent.type)).toEqual(["appeal", "continue"]);
  });

  test("finds out a half-open connection sooner than a heartbeat would", () => {
    socket.send({ type: "wait" });
    seconds(8);
    expect(socket.trouble.value).toBe("offline");
  });

  test("is one command when tapped twice, and another once answered", () => {
    expect(socket.send({ type: "roll" })).toBe(socket.send({ type: "roll" }));
    expect(connection().sent).toHaveLength(1);

    connection().say({ type: "accepted", id: connection().sent[0]?.id, version: 6 });
    socket.send({ type: "roll" });
    expect(new Set(connection().sent.map((sent) => sent.id)).size).toBe(2);
  });

  test.each([true, false])("is told of its refusal (named by id: %s)", async (named) => {
    const answer = socket.send({ type: "wait" });
    const refusal = { code: "must_guess", detail: "Guess now.", params: { clue: 5 } };
    connection().say({ type: "refused", id: named ? connection().sent[0]?.id : null, ...refusal });
    expect(await answer).toEqual({ accepted: false, ...refusal });
  });

  test("to leave cannot go stale", () => {
    socket.send({ type: "leave" });
    expect(connection().sent[0]).not.toHaveProperty("window");
  });
});

test("an outage is shown from when the site says so until it says that it is over", () => {
  connection().say({ type: "availability", available: false });
  connection().update(6, "first");
  expect(socket.trouble.value).toBe("unavailable");
  connection().say({ type: "availability", available: true });
  expect(socket.trouble.value).toBeNull();
});

test.each([
  [0, 2],
  [2, 1],
])("a reconnection that takes %i s leaves %i counted, until the crowd is in", (took, counted) => {
  connection().drop();
  vi.advanceTimersToNextTimer();
  seconds(took);
  connection().open();
  expect(socket.connections.value).toBe(counted);
  for (let beats = 0; beats < 9; beats++) {
    connection().beat();
    seconds(10);
  }
  expect(socket.connections.value).toBe(2);
});
