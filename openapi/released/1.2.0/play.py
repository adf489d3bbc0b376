"""Plays Go Fish and Animals through a client generated from the OpenAPI description."""

import os
from typing import TypeVar

from parlor_client import Client
from parlor_client.api.animals import answer_prompt, start_animals_game, teach_animal
from parlor_client.api.go_fish import ask_for_rank, start_go_fish_game
from parlor_client.models import (
    AnimalsGame,
    Ask,
    GameLesson,
    GoFishGame,
    NewAnimals,
    NewGoFish,
    PlayerAnswer,
    Problem,
)

URL = os.environ.get("PARLOR_URL", "http://127.0.0.1:8080")

Game = TypeVar("Game", GoFishGame, AnimalsGame)


def shown(reply: Game | Problem | None) -> Game:
    if reply is None or isinstance(reply, Problem):
        raise SystemExit(f"Unexpected reply: {reply}")
    print(reply.message)
    return reply


def play_go_fish(client: Client) -> None:
    game = shown(start_go_fish_game.sync(client=client, body=NewGoFish()))
    while game.result is None:
        action = game.actions[game.version % len(game.actions)]
        ask = Ask.from_dict(action.body.to_dict())
        game = shown(ask_for_rank.sync(str(game.id), client=client, body=ask))
    print("Go Fish ended:", game.result.reason)


def play_animals(client: Client) -> None:
    """Thinks of a hen, for which every answer is no unless the tree has met one."""
    game = shown(start_animals_game.sync(client=client, body=NewAnimals()))
    game_id = str(game.id)

    reply = answer_prompt.sync(game_id, client=client, body=PlayerAnswer("purple"))
    if isinstance(reply, Problem):
        print("Refused:", reply.code)

    while game.result is None:
        if game.phase == "teach":
            lesson = GameLesson(animal="hen", question="Does it cluck?", answer="yes")
            game = shown(teach_animal.sync(game_id, client=client, body=lesson))
        else:
            is_true = game.prompt in ("Does it cluck?", "Is it a hen?")
            answer = PlayerAnswer("yes" if is_true else "no")
            game = shown(answer_prompt.sync(game_id, client=client, body=answer))
    print("Animals ended:", game.result.reason)


if __name__ == "__main__":
    with Client(URL, raise_on_unexpected_status=True) as parlor:
        play_go_fish(parlor)
        play_animals(parlor)
