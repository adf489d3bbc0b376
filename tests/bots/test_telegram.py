"""What only Telegram does."""

from stand_in import Person, ids, parlor, until
from telegram_stand_in import message, user


def test_a_supergroup_keeps_its_lessons_its_lock_and_its_bars(telegram):
    group, supergroup = telegram.room(), telegram.room()
    admin, vandal = Person(telegram, group), Person(telegram, group)
    group.admins.append(admin)
    admin.stump()
    admin.teach("wumpus", "Does it lurk in caves?")
    vandal.username = None
    admin.say(f"bar {telegram.mention(vandal)}")
    admin.say("lock")

    news = message(supergroup, user(admin), migrate_from_chat_id=group.community)
    telegram.run(telegram.deliver({"update_id": next(ids), "message": news}))
    Person(telegram, supergroup).say("animals")
    tree = f"/v1/animals/trees/{supergroup.tree}"
    assert parlor.get(f"{tree}/animals", params={"search": "wumpus"}).json()["items"]
    assert parlor.get(tree).json()["locked"]
    assert [bar["player"] for bar in parlor.get(f"{tree}/bars").json()["items"]] == [str(vandal.id)]


def test_a_command_for_another_bot_is_left_alone(telegram):
    person = Person(telegram, telegram.room())
    person.say("/animals@Games_Bot")
    assert not person.say("/quit@games_bot_2").shown
    assert person.game("animals")["status"] == "active"
    person.say("/quit@games_bot")
    assert person.game("animals")["status"] == "finished"


def test_an_ask_is_begun_from_the_private_chat(telegram):
    room = telegram.room(beside=telegram.room())
    ann, bob = Person(telegram, room, "Ann"), Person(telegram, room, "Bob")
    ann.say("go fish in books against 1 computer")
    bob.say("join")
    [hand] = ann.say("start").private
    question = ann.press(hand, next(iter(hand.buttons))).public[0]
    assert question.audience is room and "whom do you ask" in question.text
    until(lambda: not telegram.open_presses)


def test_someone_with_no_username_is_mentioned_where_their_name_stands(telegram):
    room = telegram.room()
    asker, other = Person(telegram, room, "Ann"), Person(telegram, room, "an")
    other.username = None
    asker.say("go fish in books against 1 computer")
    other.say("join")
    [hand] = asker.say("start").private
    ask = f"🙂 any {next(iter(hand.buttons))} {telegram.mention(other)}?"
    assert "Ann asked an" in asker.say(ask).public[0].text


def test_a_comment_under_a_channels_post_is_no_reply_to_a_person(telegram):
    room = telegram.room()
    thinker, channel = Person(telegram, room), Person(telegram, room)
    thinker.say("animals")
    post = message(room, user(channel), text="Game night!", is_automatic_forward=True)
    telegram.exchange(telegram.type(Person(telegram, room), "no", reply_to_message=post))
    assert thinker.answers() == ["no"]


def test_the_admins_are_not_looked_up_for_every_message(telegram):
    person = Person(telegram, telegram.room())
    for _ in range(5):
        person.say("nice weather today")
    assert telegram.admin_lookups[person.room.community] == 1


def test_what_was_typed_while_the_bot_was_down_makes_no_move(telegram):
    person = Person(telegram)
    person.say("animals")
    telegram.run(telegram.deliver(telegram.type(person, "yes", date=telegram.opened_at - 1)))
    person.say("no")
    assert person.answers() == ["no"]
