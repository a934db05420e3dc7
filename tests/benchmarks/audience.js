// Spectators who all guess at once. It reads a plan as one line of JSON, and prints a line once they
// are connected. Each later line, "socket" or "rest", has them guess, and is answered when all have.
const { randomUUID } = require("node:crypto");
const http = require("node:http");
const { createInterface } = require("node:readline");
const WebSocket = require("ws");

const agent = new http.Agent({ keepAlive: true, maxFreeSockets: 10_000 });

function connect({ url, table }, token) {
  const headers = { Authorization: `Bearer ${token}` };
  const address = `${url.replace("http", "ws")}/ws/v1/tables/${table}`;
  const link = new WebSocket(address, { headers, perMessageDeflate: false });
  let answered;
  link.on("message", (frame) => {
    const head = frame.toString("latin1", 0, 20);
    if (/refused|closing/.test(head)) throw new Error(String(frame));
    if (head.includes("accepted")) answered();
  });
  const socket = (guess) =>
    new Promise((resolve) => {
      answered = resolve;
      link.send(JSON.stringify({ type: "predict", ...guess }));
    });
  const rest = (guess) =>
    new Promise((resolve, reject) => {
      const options = { method: "POST", headers, agent };
      const request = http.request(`${url}/api/v1/tables/${table}/predictions`, options, (reply) =>
        reply.resume().statusCode === 201 ? resolve() : reject(new Error(reply.statusCode)),
      );
      request.on("error", reject).end(JSON.stringify(guess));
    });
  return new Promise((resolve) => link.once("message", () => resolve({ socket, rest })));
}

const input = createInterface({ input: process.stdin });
input.once("line", async (line) => {
  const plan = JSON.parse(line);
  const crowd = [];
  for (const token of plan.tokens) crowd.push(await connect(plan, token));
  input.on("line", async (way) => {
    await Promise.all(crowd.map((each, n) => each[way]({ id: randomUUID(), text: `bun ${n}` })));
    console.log("guessed");
  });
  console.log("connected");
});
input.on("close", () => process.exit());
