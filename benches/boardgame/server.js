// A minimal card game on boardgame.io, with its in-memory store. Prints its port on the last line.
import { Server } from "boardgame.io/dist/cjs/server.js";

/** About as long as a game of Go Fish. */
const MOVES_IN_A_GAME = 20;

/** @type {import("boardgame.io").Game<{ pond: number[], hand: number[] }>} */
const cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ random }) => ({ pond: random.Shuffle([...Array(52).keys()]), hand: [] }),
  moves: {
    draw: ({ G }) => {
      G.hand.push(...G.pond.splice(0, 1));
    },
  },
  endIf: ({ G }) => G.hand.length >= MOVES_IN_A_GAME,
};

// The port goes straight to Node's `listen`, which is the only way to keep to loopback.
const port = /** @type {never} */ ({ host: "127.0.0.1", port: 0 });
const { appServer } = await Server({ games: [cards], origins: [] }).run({ port });
const address = /** @type {import("node:net").AddressInfo} */ (appServer.address());
console.log(`port ${address.port}`);
