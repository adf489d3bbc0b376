"""The methods of Telegram's Bot API that the example uses, with their documented limits."""

import asyncio
import html
import json
import re
import time
from collections import Counter

from aiohttp import web
from stand_in import Room, Shown, StandIn, ids

TOKEN = "1:stand-in"
BOT = {"id": 1, "is_bot": True, "first_name": "Games", "username": "games_bot"}
MESSAGES_A_MINUTE = 20


def user(person):
    names = {"first_name": person.name, "language_code": person.language}
    names |= {"username": person.username} if person.username else {}
    return {"id": person.id, "is_bot": False, **names}


def message(place, sender, **content):
    """In a room, or in the private chat of this id."""
    chat = {"id": place, "type": "private"}
    if isinstance(place, Room):
        chat = {"id": place.community, "type": "supergroup"}
        if place.topic:
            content |= {"message_thread_id": place.topic, "is_topic_message": True}
    heading = {"message_id": next(ids), "date": int(time.time()), "chat": chat, "from": sender}
    return heading | content


def entity(kind, before, text, **more):
    offset, length = (len(part.encode("utf-16-le")) // 2 for part in (before, text))
    return {"type": kind, "offset": offset, "length": length, **more}


def refusal(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return web.json_response(body | {"parameters": parameters}, status=status)


class Telegram(StandIn):
    name = "telegram"
    token = TOKEN
    own_mention = "@games_bot"

    def __init__(self):
        self.updates, self.open_presses = asyncio.Queue(), {}
        self.opened_at, self.admin_lookups = int(time.time()), Counter()
        super().__init__([web.post(f"/bot{TOKEN}/{{method}}", self.call)])

    def room(self, beside=None, language="en"):
        community = beside.community if beside else -next(ids)
        self.rooms.append(Room(community, f"chat:{community}", beside and next(ids), language))
        return self.rooms[-1]

    def mention(self, person):
        """Only someone with no username is mentioned by id, as a `text_mention`."""
        return f"@{person.username}" if person.username else f"[{person.id}]"

    def type(self, person, text, replying_to=None, **content):
        if replying_to:
            content["reply_to_message"] = message(person.room, user(replying_to), text="hello")
        if found := re.search(r"@\w+", text):
            content["entities"] = [entity("mention", text[: found.start()], found[0])]
        if found := re.search(r"\[(\d+)]", text):
            other, before = self.people[int(found[1])], text[: found.start()]
            text = text.replace(found[0], other.name)
            content["entities"] = [entity("text_mention", before, other.name, user=user(other))]
        typed = message(person.room or person.id, user(person), text=text, **content)
        return {"update_id": next(ids), "message": typed}

    def choose(self, person, command):
        return self.type(person, f"/{command}{self.own_mention if person.room else ''}")

    def press(self, person, shown, data):
        press = {"id": str(next(ids)), "from": user(person), "chat_instance": "1", "data": data}
        return {"update_id": next(ids), "callback_query": press | {"message": shown.message}}

    async def deliver(self, update):
        if press := update.get("callback_query"):
            self.open_presses[press["id"]] = press["from"]["id"]
        self.updates.put_nowait(update)

    async def call(self, request):
        form = await request.post()
        match request.match_info["method"]:
            case "getMe":
                result = BOT
            case "deleteWebhook":
                result = True
            case "setMyCommands":
                menu, result = json.loads(form["commands"]), True
                assert all(re.fullmatch(r"[a-z0-9_]{1,32}", each["command"]) for each in menu)
                assert all(1 <= len(each["description"]) <= 256 for each in menu)
                self.commands = [each["command"] for each in menu]
            case "getUpdates":
                self.is_connected = True
                result = await self.next_updates()
            case "getChatAdministrators":
                self.admin_lookups[int(form["chat_id"])] += 1
                rooms = [room for room in self.rooms if room.community == int(form["chat_id"])]
                rights = {"status": "creator", "is_anonymous": False}
                result = [rights | {"user": user(admin)} for admin in rooms[0].admins]
            case "answerCallbackQuery":
                person, result = self.open_presses.pop(form["callback_query_id"]), True
                if text := form.get("text"):
                    assert len(text) <= 200
                    self.shown.append(Shown(text, {}, person))
            case "sendMessage":
                return self.send_message(form)
            case _:
                raise web.HTTPNotFound
        return web.json_response({"ok": True, "result": result})

    async def next_updates(self):
        try:
            async with asyncio.timeout(0.2):
                return [await self.updates.get()]
        except TimeoutError:
            return []

    def send_message(self, form):
        audience, topic = int(form["chat_id"]), int(form.get("message_thread_id", 0)) or None
        if audience < 0:
            if self.is_flooded(audience, MESSAGES_A_MINUTE):
                return refusal(429, "Too Many Requests: retry after 1", retry_after=1)
            [audience] = [r for r in self.rooms if (r.community, r.topic) == (audience, topic)]
        elif not self.people[audience].takes_messages:
            self.undelivered += 1
            return refusal(403, "Forbidden: bot can't initiate conversation with a user")

        markup = re.fullmatch(r"([^<>]*)(?:<code>([-\d/]+)</code>)?", form["text"])
        assert markup and form["parse_mode"] == "HTML", "a player's text became markup"
        text, code = html.unescape(markup[1]), markup[2] or ""
        assert 1 <= len(text + code) <= 4096
        assert not re.search(r"@\w", text), "someone is pinged"
        assert json.loads(form["link_preview_options"])["is_disabled"]
        rows = json.loads(form["reply_markup"]).get("inline_keyboard", [])
        buttons = {button["text"]: button["callback_data"] for row in rows for button in row}
        assert all(1 <= len(data.encode()) <= 64 for data in buttons.values())

        entities = [entity("code", text, code)] if code else []
        sent = message(audience, BOT, text=text + code, entities=entities)
        self.shown.append(Shown(text.replace("\u2060", "").strip(), buttons, audience, sent))
        return web.json_response({"ok": True, "result": sent})
