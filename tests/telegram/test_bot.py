"""The example bot, between the stand-in and a real Parlor. Outcomes are read over REST."""

import json
import os

import httpx
from stand_in import Person, ids

RANKS = {
    "A": "Aces",
    "2": "Twos",
    "3": "Threes",
    "4": "Fours",
    "5": "Fives",
    "6": "Sixes",
    "7": "Sevens",
    "8": "Eights",
    "9": "Nines",
    "10": "Tens",
    "J": "Jacks",
    "Q": "Queens",
    "K": "Kings",
}

parlor = httpx.Client(
    base_url=os.environ["PARLOR_URL"],
    headers={"Authorization": f"Bearer {os.environ['PARLOR_KEY']}"},
    trust_env=False,
)


def latest(kind, person):
    games = parlor.get(f"/v1/{kind}/games", params={"player": person.id}).json()
    return parlor.get(f"/v1/{kind}/games/{games['items'][0]['id']}").json()


def answers(person):
    return [step["answer"] for step in latest("animals", person)["history"]]


def finish_go_fish(person, ask):
    while (game := latest("go-fish", person))["status"] == "active":
        card = game["hand"][game["version"] % len(game["hand"])]
        ask(RANKS[card[:-1]])
        assert latest("go-fish", person)["version"] == game["version"] + 1
    assert game["result"]["reason"] == "hand_empty"


def teach(person, animal, question):
    for text in ("animals", "nope", "no", animal, question, "yes"):
        person.say(text)
    assert latest("animals", person)["result"]["reason"] == "learned"


def test_go_fish_is_played_to_its_end_by_text(telegram):
    person = Person(telegram)
    person.say("go fish")
    finish_go_fish(person, lambda ranks: person.say(f"got any {ranks.lower()}?"))


def test_go_fish_is_played_to_its_end_by_button(telegram):
    person = Person(telegram)
    replies = [person.press(person.say("/start"), "Go Fish")]
    finish_go_fish(person, lambda ranks: replies.append(person.press(replies[-1], ranks)))


def test_an_animal_taught_by_text_is_guessed_by_button_in_that_chat_alone(telegram):
    teacher = Person(telegram)
    teach(teacher, "hen", "Does it cluck?")
    reply = teacher.say("animals")
    for label in ("No", "Yes", "Yes"):
        reply = teacher.press(reply, label)
    result = latest("animals", teacher)["result"]
    assert (result["reason"], result["animal"]) == ("guessed", "hen")

    outsider = Person(telegram)
    outsider.press(outsider.press(outsider.say("/start"), "Animals"), "No")
    assert latest("animals", outsider)["phase"] == "guess"


def test_a_redelivered_update_gets_the_same_reply_and_makes_no_move(telegram):
    person = Person(telegram)
    person.say("animals")
    typed = person.say("no")
    assert person.deliver_last_update() == typed
    assert answers(person) == ["no"]
    pressed = person.press(typed, "No")
    assert person.deliver_last_update() == pressed
    assert answers(person) == ["no", "no"]


def test_two_people_in_one_group_each_play_their_own_game(telegram):
    group = -next(ids)
    first, second = Person(telegram, group), Person(telegram, group)
    for_first, for_second = first.say("/animals@parlor_bot"), second.say("animals")
    assert for_first.text.startswith(f"{first.name}: ")
    assert for_second.text.startswith(f"{second.name}: ")

    second.press(for_first, "Yes")
    assert (answers(first), answers(second)) == ([], [])
    first.press(for_first, "Yes")
    second.say("no")
    assert (answers(first), answers(second)) == (["yes"], ["no"])
    assert latest("animals", first)["tree"] == latest("animals", second)["tree"]


def test_taught_text_is_sent_as_it_is_with_no_markup_and_no_preview(telegram):
    vandal = Person(telegram)
    question = "Is it <b>bold</b> or *starred* at [this](https://example.com)?"
    teach(vandal, "hen", question)
    vandal.say("animals")
    reply = vandal.say("no")
    assert question in reply.text
    assert not reply.parameters.keys() & {"parse_mode", "entities"}
    assert json.loads(reply.parameters["link_preview_options"])["is_disabled"]


def test_a_refusal_is_shown_in_words(telegram):
    reply = Person(telegram).say("a" * 2001)
    assert "`text`" in reply.text
    assert not reply.buttons
