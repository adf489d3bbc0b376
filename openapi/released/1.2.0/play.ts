// Plays Go Fish and Animals through a client typed by the OpenAPI description.

import createClient from "openapi-fetch";
import type { components, paths } from "./parlor.js";

type Schemas = components["schemas"];
type Problem = Schemas["Problem"];

const parlor = createClient<paths>({
  baseUrl: process.env.PARLOR_URL ?? "http://127.0.0.1:8080",
});

function shown<Game extends { message: string }>(reply: {
  data?: Game;
  error?: Problem;
}): Game {
  if (!reply.data) {
    throw new Error(reply.error?.detail);
  }
  console.log(reply.data.message);
  return reply.data;
}

/** Event types are an open set, so pick out those that you know. */
function isLaid(event: Schemas["Event"]): event is Schemas["LaidEvent"] {
  return event.type === "laid";
}

async function playGoFish(): Promise<void> {
  let game = shown(await parlor.POST("/v1/go-fish/games"));
  const params = { path: { id: game.id } };
  while (!game.result) {
    const { body } = game.actions[game.version % game.actions.length];
    game = shown(
      await parlor.POST("/v1/go-fish/games/{id}/asks", { params, body }),
    );
    for (const { seat, cards } of game.events.filter(isLaid)) {
      console.log(`Seat ${seat} laid`, cards.join(" "));
    }
  }
  console.log("Go Fish ended:", game.result.reason);
}

/** Thinks of a cow, for which every answer is no unless the tree has met one. */
async function playAnimals(): Promise<void> {
  let game = shown(await parlor.POST("/v1/animals/games"));
  const params = { path: { id: game.id } };
  const answer = (body: Schemas["PlayerAnswer"]) =>
    parlor.POST("/v1/animals/games/{id}/answers", { params, body });

  const { error } = await answer({ answer: "purple" });
  console.log("Refused:", error?.code);

  while (!game.result) {
    if (game.phase === "teach") {
      const body = { animal: "cow", question: "Does it moo?", answer: "yes" };
      game = shown(
        await parlor.POST("/v1/animals/games/{id}/lessons", { params, body }),
      );
    } else {
      const isTrue = game.prompt === "Does it moo?" || game.guess === "cow";
      const [yes, no] = game.actions;
      game = shown(await answer(isTrue ? yes.body : no.body));
    }
  }
  console.log("Animals ended:", game.result.reason);
}

await playGoFish();
await playAnimals();
