"""What only Discord does."""

from stand_in import Person, parlor, until


def test_the_slash_command_plays_in_the_channel_and_replies_to_the_sender_alone(discord):
    person = Person(discord, discord.room(), takes_messages=False)
    [lobby] = discord.command(person, "go fish in books against 1 computer").shown
    assert lobby.audience is person.room
    [hand] = discord.command(person, "start").private
    version = person.game("go-fish")["version"]
    assert person.press(hand, next(iter(hand.buttons))).public
    assert person.game("go-fish")["version"] == version + 1
    until(lambda: not discord.is_thinking())


def test_a_command_is_answered_where_the_bot_may_not_post(discord):
    person = Person(discord, discord.room())
    person.room.lets_bot_post = False
    exchange = discord.command(person, "animals")
    [shown] = exchange.private
    assert "may not post" in shown.text and exchange.answer["announcement"]["text"] in shown.text
    assert not discord.is_thinking()
    person.press(shown, "No")
    assert person.answers() == ["no"]


def test_a_mention_of_the_bots_role_is_one_of_the_bot(discord):
    person = Person(discord, discord.room())
    assert not person.say("are you awake").shown
    assert person.say(f"{discord.own_role_mention(person.room)} are you awake").shown


def language_of(tree):
    return parlor.get(f"/v1/animals/trees/{tree}").json()["language"]


def test_a_community_speaks_its_own_language_whoever_starts(discord):
    room = discord.room(language="fr", is_community=True)
    assert "Oui" in Person(discord, room, language="de").choose("animals").public[0].buttons
    assert language_of(room.tree) == "fr"


def test_any_other_server_keeps_the_language_of_its_first_command_when_people_type(discord):
    room = discord.room()
    starter = Person(discord, room, language="es-ES")
    assert starter.say(f"{discord.own_mention} hello").shown
    starter.choose("animals")
    starter.say("@parlor salir")
    assert "Sí" in Person(discord, room).say("animales").public[0].buttons


def test_a_first_direct_message_gets_the_menu_whose_buttons_tell_the_language(discord):
    person = Person(discord, language="es-ES")
    person.has_written_before = False
    [menu] = person.say("animals").shown
    assert "Sí" in person.press(menu, "Animals").shown[0].buttons
    assert language_of(f"user:{person.id}") == "es"


def test_the_language_of_a_command_goes_with_its_sender_to_their_direct_messages(discord):
    person = Person(discord, discord.room(), language="es-ES")
    person.choose("parlor")
    person.room, person.has_written_before = None, False
    assert "Sí" in person.say("animales").shown[0].buttons
    assert language_of(f"user:{person.id}") == "es"


def test_the_longest_reply_is_split_if_escaping_makes_it_longer(discord):
    seen, reply = len(discord.shown), "*" * 2000
    discord.next_fields = {"reply": reply}
    Person(discord).say("hi")
    first, second = until(lambda: discord.shown[seen + 1 :] and discord.shown[seen:])
    assert first.text + second.text == reply
    assert second.buttons and not first.buttons
