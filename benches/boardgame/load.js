// Usage: node load.js PORT CLIENTS WARM_UP_SECONDS SECONDS
// Prints each measured move's latency in microseconds, a line each. The clients are bare sockets:
// boardgame.io's own client would take more of the cores that it shares with the server.
import { io } from "socket.io-client";

const [port, clients, warmUp, seconds] = process.argv.slice(2).map(Number);
const from = performance.now() + warmUp * 1000;
const until = from + seconds * 1000;
/** @type {number[]} */
const latencies = [];

/**
 * Sends an event, and waits for the server's event of the same name.
 * @param {import("socket.io-client").Socket} socket
 * @param {string} event
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
function call(socket, event, ...args) {
  return new Promise((resolve) => {
    socket.once(event, (_match, reply) => resolve(reply));
    socket.emit(event, ...args);
  });
}

/** @param {number} client */
async function play(client) {
  const socket = io(`http://127.0.0.1:${port}/cards`, { transports: ["websocket"], forceNew: true });
  const draw = { type: "MAKE_MOVE", payload: { type: "draw", args: [], playerID: "0" } };
  for (let game = 0; performance.now() < until; game += 1) {
    const match = `${client}-${game}`;
    /** @type {import("boardgame.io").State} */
    let state = (await call(socket, "sync", match, "0", undefined, 2)).state;
    while (!state.ctx.gameover) {
      const sent = performance.now();
      state = await call(socket, "update", draw, state._stateID, match, "0");
      const answered = performance.now();
      if (answered >= from && answered < until) {
        latencies.push(Math.round((answered - sent) * 1000));
      }
    }
  }
  socket.close();
}

await Promise.all([...Array(clients).keys()].map(play));
console.log(latencies.join("\n"));
