import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Table, View } from "../api/types";
import { TableSocket } from "./socket";

class FakeLink {
  static readonly OPEN = 1;
  static made: FakeLink[] = [];
  readyState = 0;
  sent: Record<string, unknown>[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: ((event: { code: number }) => void) | null = null;

  constructor(readonly url: string) {
    FakeLink.made.push(this);
  }

  send(message: string) {
    this.sent.push(JSON.parse(message));
  }

  close() {
    this.readyState = 3;
  }

  /** As the server does, it opens with an update. */
  open(version = 5, window = "first") {
    this.readyState = FakeLink.OPEN;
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
  code: "BFHJKL",
  version: 5,
  view: { window: "first" } as View,
};
const link = () => FakeLink.made.at(-1) as FakeLink;
const seconds = (n: number) => vi.advanceTimersByTime(n * 1000);

let socket: TableSocket;
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  FakeLink.made = [];
  vi.stubGlobal("WebSocket", FakeLink);
  vi.stubGlobal("location", { origin: "https://bakery.example" });
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  socket = new TableSocket(TABLE);
  stop = socket.start();
  link().open();
});

afterEach(() => {
  stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("the link", () => {
  test("comes back by itself, asking for what it missed", () => {
    link().update(9, "second");
    link().drop();
    expect(socket.trouble.value).toBe("offline");

    seconds(0.5);
    expect(link().url).toBe("wss://bakery.example/ws/v1/tables/t?since=9");
    expect(socket.trouble.value).toBe("offline");

    link().open(12);
    expect([socket.trouble.value !== null, socket.update.value.version]).toEqual([false, 12]);
  });

  test("waits longer after each failure, up to a limit, and afresh after a success", () => {
    const pause = () => {
      const before = Date.now();
      link().drop();
      vi.advanceTimersToNextTimer();
      return Date.now() - before;
    };
    for (const longest of [500, 1000, 2000, 4000, 8000, 8000, 8000]) {
      expect(pause()).toSatisfy((ms: number) => longest / 2 <= ms && ms <= longest);
    }
    link().open();
    expect(pause()).toBeLessThanOrEqual(500);
  });

  test("lives on heartbeats, and is dead when two go missing", () => {
    for (let beat = 0; beat < 6; beat++) {
      seconds(10);
      link().beat();
    }
    expect([socket.trouble.value !== null, FakeLink.made.length]).toEqual([false, 1]);

    seconds(26);
    expect([socket.trouble.value !== null, FakeLink.made.length]).toEqual([true, 2]);
  });

  test("gives up on a connection that never opens", () => {
    link().drop();
    seconds(10);
    expect(FakeLink.made.map((made) => made.readyState)).toEqual([3, 3, 0]);
  });

  test.each([
    ["waking", () => document.dispatchEvent(new Event("visibilitychange"))],
    ["coming online", () => window.dispatchEvent(new Event("online"))],
    ["a heartbeat from a later version", () => link().beat(6)],
  ])("is replaced at once on %s", (_, cause) => {
    const old = link();
    cause();
    old.update(99, "from the old link");
    expect([FakeLink.made.length, old.readyState]).toEqual([2, 3]);
    expect([socket.trouble.value !== null, socket.update.value.version]).toEqual([false, 5]);
  });

  test("is offline as soon as the browser is", () => {
    window.dispatchEvent(new Event("offline"));
    expect(socket.trouble.value).toBe("offline");
  });

  test.each([
    [4404, 1, "not_found"],
    [4503, 2, undefined],
  ])("after a farewell with code %i has been made %i times", (code, made, dismissal) => {
    link().say({ type: "closing", code: "not_found", detail: "Gone." });
    link().drop(code);
    seconds(1);
    expect([FakeLink.made.length, socket.dismissal.value?.code]).toEqual([made, dismissal]);
  });

  test("stays down once stopped", () => {
    stop();
    window.dispatchEvent(new Event("online"));
    seconds(60);
    expect(FakeLink.made.map((made) => made.readyState)).toEqual([3]);
  });

  test("passes on frames that it does not know", () => {
    const heard = vi.fn();
    socket.listen(heard);
    link().say({ type: "novelty" });
    expect(heard).toHaveBeenCalledExactlyOnceWith({ type: "novelty" });
  });

  test("tells the server's time on a device that is ten minutes out", () => {
    const truth = Date.now() + 600_000;
    link().beat(5, new Date(truth));
    seconds(3);
    expect(socket.now()).toBe(truth + 3000);
  });
});

describe("a command", () => {
  test("is sent again under its first id and window until it is answered", async () => {
    const answer = socket.send({ type: "guess", text: "kite" });
    const [first] = link().sent;
    expect(first).toMatchObject({ type: "guess", text: "kite", window: "first" });
    expect(first?.id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);

    link().update(6, "second");
    link().drop();
    seconds(1);
    link().open(6, "second");
    expect(link().sent).toEqual([first]);

    link().say({ type: "accepted", id: first?.id, version: 6 });
    expect(await answer).toEqual({ accepted: true });
    link().drop();
    seconds(1);
    link().open();
    expect(link().sent).toEqual([]);
  });

  test("waits while offline, in order", () => {
    link().drop();
    socket.send({ type: "appeal" });
    socket.send({ type: "continue" });
    seconds(1);
    link().open();
    expect(link().sent.map((sent) => sent.type)).toEqual(["appeal", "continue"]);
  });

  test("finds out a half-open link sooner than a heartbeat would", () => {
    socket.send({ type: "wait" });
    seconds(8);
    expect(socket.trouble.value).toBe("offline");
  });

  test("is one command when tapped twice, and another once answered", () => {
    expect(socket.send({ type: "roll" })).toBe(socket.send({ type: "roll" }));
    expect(link().sent).toHaveLength(1);

    link().say({ type: "accepted", id: link().sent[0]?.id, version: 6 });
    socket.send({ type: "roll" });
    expect(new Set(link().sent.map((sent) => sent.id)).size).toBe(2);
  });

  test.each([true, false])("is told of its refusal (named by id: %s)", async (named) => {
    const answer = socket.send({ type: "wait" });
    const refusal = { code: "must_guess", detail: "Guess now." };
    link().say({ type: "refused", id: named ? link().sent[0]?.id : null, ...refusal });
    expect(await answer).toEqual({ accepted: false, ...refusal });
  });

  test("to leave cannot go stale", () => {
    socket.send({ type: "leave" });
    expect(link().sent[0]).not.toHaveProperty("window");
  });
});
