// The load generator. It reads a plan as JSON on standard input, and prints its figures as JSON.
const { readFileSync } = require("node:fs");
const { setTimeout: pause } = require("node:timers/promises");
const clients = require("./clients.js");

const plan = JSON.parse(readFileSync(0));
const server = clients[plan.server](plan);
const tables = [];
const traffic = { frames: 0, bytes: 0 };

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const range = (count) => Array.from({ length: count }, (_, n) => n);

/** Of the server's own process, in milliseconds. Linux counts in hundredths of a second. */
function cpu() {
  const fields = readFileSync(`/proc/${plan.pid}/stat`, "utf8").split(") ")[1].split(" ");
  return 10 * (Number(fields[11]) + Number(fields[12]));
}

const kilobytes = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${plan.pid}/status`))[1]);

/** Connects some seats (null is a spectator). `next()` resolves when all have one more step. */
async function connectGroup(table, seats) {
  const group = { sockets: [], frames: [], version: 0, lacking: 0 };
  for (let first = 0; first < seats.length; first += 50) {
    const arrivals = seats.slice(first, first + 50).map(
      (seat, n) =>
        new Promise((arrived) => {
          let known = null;
          group.sockets[first + n] = server.connect(table, seat, (version, frame) => {
            group.frames[first + n] = frame;
            if (known === null) {
              group.version = version;
              arrived();
            } else if (version > known && version === group.version) {
              traffic.frames++;
              traffic.bytes += frame.length;
              if (--group.lacking === 0) group.done(performance.now());
            }
            known = version;
          });
        }),
    );
    await Promise.all(arrivals);
  }
  group.next = () =>
    new Promise((done) =>
      Object.assign(group, { done, version: group.version + 1, lacking: seats.length }),
    );
  return group;
}

async function seat(count) {
  const seated = [];
  for (const number of range(count)) {
    const table = await server.open(number);
    const players = await connectGroup(table, [0, 1, 2, 3]);
    seated.push(
      Object.assign(table, { players, sockets: players.sockets, frames: players.frames }),
    );
  }
  tables.push(...seated);
  return seated;
}

/** Milliseconds from sending a move until all four seats have it, or null if the game is over. */
async function move(table) {
  const sent = performance.now();
  return server.move(table) ? (await table.players.next()) - sent : null;
}

const SCENARIOS = {
  /** Every table as fast as it can, until the first game ends or time is up. */
  async flat_out() {
    const seated = await seat(plan.tables);
    const [began, cpuBefore] = [performance.now(), cpu()];
    let [moves, over] = [0, false];
    await Promise.all(
      seated.map(async (table) => {
        while (!over && performance.now() - began < 1000 * plan.seconds) {
          if ((await move(table)) === null) over = table.sent === undefined || table.sent > 30;
          else moves++;
          if (table.frames[0].includes('"waiting":[]')) break;
        }
      }),
    );
    const seconds = (performance.now() - began) / 1000;
    return { moves_a_second: moves / seconds, cpu_ms: (cpu() - cpuBefore) / moves };
  },

  /** 50 moves a second, each at the next table in turn. */
  async steady() {
    const [seated, began, latencies] = [await seat(10), performance.now(), []];
    for (const n of range(50 * plan.seconds)) {
      await pause(began + 20 * n - performance.now());
      await latencies[n - seated.length];
      latencies.push(move(seated[n % seated.length]));
    }
    return { latency_ms: median(await Promise.all(latencies)) };
  },

  async watched() {
    const [table] = await seat(1);
    const [alone, players, last] = [[], [], []];
    for (const _ of range(20)) alone.push(await pause(50).then(() => move(table)));
    const group = await connectGroup(table, Array(1000).fill(null));
    await pause(plan.settle_ms);
    for (const _ of range(20)) {
      await pause(50);
      const [sent, seen] = [performance.now(), group.next()];
      players.push(await move(table));
      last.push((await seen) - sent);
    }
    return {
      alone_ms: median(alone),
      players_ms: median(players),
      last_spectator_ms: median(last),
    };
  },

  async idle() {
    const seated = await seat(plan.tables);
    const before = kilobytes();
    for (const table of seated) await connectGroup(table, Array(5000 / plan.tables).fill(null));
    return { kb_a_socket: (kilobytes() - before) / 5000 };
  },
};

SCENARIOS[plan.scenario]().then(async (figures) => {
  const unanswered = () => tables.some((table) => table.acknowledged.length < (table.sent ?? 0));
  while (unanswered()) await pause(10);
  const acknowledged = Object.fromEntries(tables.map((table) => [table.id, table.acknowledged]));
  const frame_bytes = traffic.bytes / traffic.frames || 0;
  process.stdout.write(JSON.stringify({ figures: { ...figures, frame_bytes }, acknowledged }), () =>
    process.exit(),
  );
});
