"""Each example bot, between its stand-in and a real Parlor. Outcomes are read over REST."""

import itertools

import pytest
from stand_in import Person, parlor, until

NAMES = "Aces Twos Threes Fours Fives Sixes Sevens Eights Nines Tens Jacks Queens Kings"
RANKS = dict(zip(["A", *map(str, range(2, 11)), *"JQK"], NAMES.split(), strict=True))


def rank_to_ask(game):
    return RANKS[game["hand"][game["version"] % len(game["hand"])][:-1]]


def test_three_people_play_go_fish_and_no_hand_is_shown_to_the_room(platform):
    room = platform.room()
    ann, bob = Person(platform, room, "Ann"), Person(platform, room, "Bob")
    cy = Person(platform, room, "Cy", takes_messages=False)
    people, exchanges = [ann, bob, cy], []

    def check(person, exchange):
        news = exchange.answer["announcement"]
        assert [shown.text for shown in exchange.public] == ([news["text"]] if news else [])
        assert all(shown.audience is room for shown in exchange.public)
        assert all(shown.audience == person.id for shown in exchange.private)
        exchanges.append(exchange)
        return exchange

    lobby = check(ann, ann.say(f"{platform.own_mention} go fish")).public[0]
    check(bob, bob.press(lobby, "Join"))
    check(cy, cy.say("join"))
    latest = check(ann, ann.say("start")).public[0]
    while (game := ann.game("go-fish"))["status"] == "active":
        mover, target = people[game["turn"]], people[game["turn"] - 1]
        [hand] = check(mover, mover.press(latest, "My hand")).private
        assert hand.text == exchanges[-1].answer["reply"]
        assert not check(target, target.say("brb, making tea")).shown
        ask = f"{platform.mention(target)} any {rank_to_ask(mover.game('go-fish'))}?"
        latest = check(mover, mover.say(ask)).public[0]
        assert ann.game("go-fish")["version"] == game["version"] + 1
    assert game["result"]["reason"] == "hand_empty"
    assert [player["name"] for player in game["players"]][1:] == ["Bob", "Cy"]


def test_someone_who_takes_no_private_messages_is_told_how_to_see_their_hand(platform):
    person = Person(platform, platform.room(), takes_messages=False)
    for text in ("go fish in books", "add a computer", "start"):
        person.say(text)
    seen = len(platform.shown)
    person.say("hand")
    [advice] = until(lambda: platform.shown[seen:])
    assert "for your eyes only" in advice.text


@pytest.mark.parametrize("is_by_button", [False, True])
def test_go_fish_is_played_alone_to_its_end(platform, is_by_button):
    person = Person(platform)
    [latest] = person.press(person.say("/start").shown[0], "Go Fish").shown
    while (game := person.game("go-fish"))["status"] == "active":
        rank = rank_to_ask(game)
        move = person.press(latest, rank) if is_by_button else person.say(f"got any {rank}?")
        [latest] = move.shown
        assert person.game("go-fish")["version"] == game["version"] + 1
    assert game["result"]["reason"] == "hand_empty"


def test_a_room_starts_from_the_zoo_and_keeps_its_lesson_as_plain_text_to_itself(platform):
    room, elsewhere = platform.room(), platform.room()
    thinker, teacher = Person(platform, room), Person(platform, room)
    thinker.stump()
    question = "Is it <b>bold</b> & *starred* like [this](that)?"
    teacher.teach("wumpus", question)
    assert thinker.game("animals")["result"]["reason"] == "learned"

    [latest] = thinker.say("animals").shown
    while question not in latest.text:
        [latest] = teacher.press(latest, "No").shown
    teacher.press(teacher.press(latest, "Yes").shown[0], "Yes")
    result = thinker.game("animals")["result"]
    assert (result["reason"], result["animal"]) == ("guessed", "wumpus")

    Person(platform, elsewhere).say("animals")
    names = (room.tree, elsewhere.tree, "zoo")
    taught, untaught, zoo = (parlor.get(f"/v1/animals/trees/{name}").json() for name in names)
    assert taught["animal_count"] - 1 == untaught["animal_count"] == zoo["animal_count"]


def test_an_admin_alone_sees_a_held_lesson_and_approves_it_by_button(platform):
    room = platform.room()
    admin, teacher = Person(platform, room), Person(platform, room)
    room.admins.append(admin)
    teacher.stump()
    parlor.patch(f"/v1/animals/trees/{room.tree}", json={"review": "all"}).raise_for_status()
    teacher.teach("wumpus", "Does it lurk in caves?")
    assert "Only a moderator" in teacher.say("proposals").shown[0].text

    exchange = admin.say("proposals")
    if platform.name == "discord":
        assert not exchange.public
        exchange = platform.command(admin, "proposals")
    [queue] = exchange.shown
    assert queue.audience == admin.id and "wumpus" in queue.text
    admin.press(queue, next(label for label in queue.buttons if label.startswith("Approve")))
    found = parlor.get(f"/v1/animals/trees/{room.tree}/animals", params={"search": "wumpus"})
    assert [animal["name"] for animal in found.json()["items"]] == ["wumpus"]


def test_an_admin_who_replies_undo_takes_back_one_answer_and_none_of_the_lessons(platform):
    room = platform.room()
    admin, teacher = Person(platform, room), Person(platform, room)
    room.admins.append(admin)
    teacher.stump()
    teacher.teach("wumpus", "Does it lurk in caves?")
    admin.say("animals")
    teacher.say("no")
    admin.say("undo", replying_to=teacher)
    found = parlor.get(f"/v1/animals/trees/{room.tree}/animals", params={"search": "wumpus"})
    assert [animal["name"] for animal in found.json()["items"]] == ["wumpus"]
    assert admin.answers() == []


def test_a_reply_joins_a_table_and_says_whom_to_ask(platform):
    room = platform.room()
    ann, bob = Person(platform, room, "Ann"), Person(platform, room, "Bob")
    ann.say("go fish in books against 1 computer")
    assert "Bob" in bob.say("join", replying_to=ann).public[0].text
    ann.say("start")
    game = ann.game("go-fish")
    exchange = ann.say(f"any {rank_to_ask(game)}?", replying_to=bob)
    assert "Ann asked Bob" in exchange.public[0].text
    assert ann.game("go-fish")["version"] == game["version"] + 1


def test_a_yes_in_reply_to_someone_else_answers_no_question(platform):
    room = platform.room()
    thinker, ann, bob = (Person(platform, room) for _ in range(3))
    thinker.say("animals")
    assert not ann.say("yeah", replying_to=bob).shown
    assert thinker.answers() == []


def test_an_admin_bars_someone_by_mentioning_them(platform):
    room = platform.room()
    admin, vandal = Person(platform, room), Person(platform, room)
    room.admins.append(admin)
    vandal.stump()
    vandal.teach("wumpus", "Does it lurk in caves?")
    admin.say(f"bar {platform.mention(vandal)}")
    bars = parlor.get(f"/v1/animals/trees/{room.tree}/bars").json()["items"]
    assert [bar["player"] for bar in bars] == [str(vandal.id)]


@pytest.mark.parametrize("is_in_room", [False, True])
def test_every_command_in_the_menu_is_understood(platform, is_in_room):
    assert {"gofish", "animals", "20q", "mystery", "daily"} <= set(platform.commands)
    for command in platform.commands:
        person = Person(platform, platform.room() if is_in_room else None, language="de")
        exchange = person.choose(command)
        assert exchange.answer["understood"] and exchange.shown, command


def test_each_topic_or_channel_has_its_own_game_on_one_tree(platform):
    general = platform.room()
    first, second = Person(platform, general), Person(platform, platform.room(beside=general))
    for person, text in itertools.product((first, second), ("animals", "no")):
        assert person.say(text).shown[0].audience is person.room
    assert first.answers() == second.answers() == ["no"]
    assert first.game("animals")["tree"] == second.game("animals")["tree"]


def test_a_lost_reply_is_fetched_again_and_the_move_made_once(platform):
    person = Person(platform)
    person.say("animals")
    platform.mishaps += ["timeout", 429, 503]
    exchange = person.say("no")
    assert [shown.text for shown in exchange.shown] == [exchange.answer["reply"]]
    assert person.answers() == ["no"]
    assert platform.exchange(platform.last_event).shown[0].text == exchange.answer["reply"]
    assert person.answers() == ["no"]


def test_a_burst_past_the_rate_limit_is_announced_whole_and_in_order(platform):
    person = Person(platform, platform.room())
    seen, answered, floods = len(platform.shown), len(platform.answers), platform.floods
    for text in ["animals", *["no", "undo"] * 11]:
        platform.run(platform.deliver(platform.type(person, text)))
    until(lambda: len(platform.shown) - seen == 23)
    announced = [answer["announcement"]["text"] for answer in platform.answers[answered:]]
    assert [shown.text for shown in platform.shown[seen:]] == announced
    assert platform.floods > floods and person.answers() == []


@pytest.mark.parametrize("language", ["es-ES", "fi"])
def test_a_room_speaks_its_language_if_parlor_does_and_else_english(platform, language):
    is_offered = parlor.post("/v1/chat", json={"text": "hi", "language": language}).is_success
    spoken = language[:2] if is_offered else "en"
    room = platform.room(language=language)
    [shown] = Person(platform, room, language=language).choose("animals").shown
    assert next(iter(shown.buttons)) == {"es": "Sí", "en": "Yes"}[spoken]
    assert parlor.get(f"/v1/animals/trees/{room.tree}").json()["language"] == spoken


def test_a_quoted_mention_pings_nobody(platform):
    text = "3. Is it @everyone or <@222>?"
    platform.next_fields = {"announcement": {"text": text, "actions": []}}
    assert Person(platform, platform.room()).say("help").public[0].text == text


def test_someone_with_an_invisible_name_can_play(platform):
    [shown] = Person(platform, platform.room(), "\u3164", "fi").say("animals").shown
    assert shown.text.startswith("Someone is thinking")


def test_too_long_a_message_is_refused_in_words_but_is_only_chatter_in_a_room(platform):
    seen, talker = len(platform.shown), Person(platform, platform.room())
    talker.say("a" * 2001)
    assert len(talker.say("help").shown) == len(platform.shown) - seen == 1
    Person(platform).say("a" * 2001)
    [refusal] = until(lambda: platform.shown[seen + 1 :])
    assert "longer than 2000" in refusal.text and not refusal.buttons
