"""Mystery through each example bot, where Parlor thinks of the animal."""

from stand_in import Person


def turns_left(exchange):
    return exchange.answer["mystery"]["turns_left"]


def test_a_room_asks_with_no_mention_and_its_chatter_costs_no_turn(platform):
    room = platform.room()
    admin, other = Person(platform, room), Person(platform, room)
    room.admins.append(admin)
    assert turns_left(admin.choose("mystery")) == 20

    assert not other.say("anyone hungry?").shown
    asked = other.say("can it fly?")
    [answer] = asked.shown
    assert answer.audience is room and "fly" in answer.text and turns_left(asked) == 19

    pressed = admin.press(answer, next(label for label in answer.buttons if label.endswith("?")))
    assert pressed.public and turns_left(pressed) == 18


def test_the_daily_game_is_played_alone_to_the_lines_to_share_and_only_once(platform):
    person = Person(platform)
    latest = person.choose("daily")
    while (game := latest.answer["mystery"])["status"] == "active":
        [shown] = latest.shown
        latest = person.press(shown, next(iter(shown.buttons)))
        assert latest.answer["mystery"]["version"] > game["version"]
    assert game["daily"] and game["result"]["share"] in latest.shown[0].text
    assert person.choose("daily").answer["mystery"]["result"] == game["result"]
