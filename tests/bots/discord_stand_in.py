"""The parts of Discord's gateway and HTTP API that the example uses, with their documented limits."""

import asyncio
import itertools
import json
import re
import time

from aiohttp import web
from stand_in import Room, Shown, StandIn, ids

BOT = {"id": "1", "username": "Games", "discriminator": "0", "avatar": None, "bot": True}
HELLO, IDENTIFY, HEARTBEAT, HEARTBEAT_ACK = 10, 2, 1, 11
COMMAND, PRESS = 2, 3
THINKING = 5
REPLY = 19
NO_EMBEDS, EPHEMERAL = 1 << 2, 1 << 6
MANAGE_MESSAGES, MESSAGE_CONTENT = 1 << 13, 1 << 15
MESSAGES_IN_A_BURST = 5


def user(person):
    names = {"username": person.username, "global_name": person.name, "discriminator": "0"}
    return {"id": str(person.id), "avatar": None, **names}


def member(person):
    roles = [str(person.room.community + 1)] if person in person.room.admins else []
    return {"user": user(person), "roles": roles, "flags": 0, "joined_at": None}


def message(channel, author, content):
    empty = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles")}
    body = {"id": str(next(ids)), "channel_id": str(channel), "author": author, "type": 0}
    return body | empty | {"content": content}


def direct_channel(person):
    return {"id": str(person.id), "type": 1, "recipients": [user(person)]}


def reply(body, status=200):
    # The library takes a 429 with no `Via` for a ban, and JSON with a charset for text.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Discord(StandIn):
    name = "discord"
    token = "stand-in"
    own_mention = "<@1>"

    def __init__(self):
        self.events, self.interactions = asyncio.Queue(), {}
        super().__init__(
            [
                web.get("/gateway", self.gateway),
                web.get("/api/users/@me", self.describe_bot),
                web.get("/api/oauth2/applications/@me", self.describe_bot),
                web.put("/api/applications/1/commands", self.register_commands),
                web.post("/api/users/@me/channels", self.open_direct_channel),
                web.get("/api/channels/{channel}/messages", self.list_messages),
                web.post("/api/channels/{channel}/messages", self.create_message),
                web.post("/api/interactions/{id}/{token}/callback", self.acknowledge),
                web.post("/api/webhooks/1/{token}", self.follow_up),
                web.delete("/api/webhooks/1/{token}/messages/@original", self.stop_thinking),
            ]
        )

    def room(self, beside=None, language="en-US", is_community=False):
        """Only a Community can set its language. Any other server's is reported as `en-US`."""
        guild, moderators = (beside.community, None) if beside else (next(ids), next(ids))
        room = Room(guild, f"guild:{guild}", next(ids), language)
        self.rooms.append(room)
        channel = {"id": str(room.topic), "type": 0, "name": "games", "position": 0}
        if beside:
            self.run(self.deliver(("CHANNEL_CREATE", channel | {"guild_id": str(guild)})))
            return room
        rights = {guild: 0, moderators: MANAGE_MESSAGES}
        roles = [{"id": str(id), "name": "role", "permissions": str(rights[id])} for id in rights]
        own_role = {"id": str(2 * guild), "name": "Games", "managed": True, "tags": {"bot_id": "1"}}
        body = {"id": str(guild), "preferred_locale": "en-US", "roles": [*roles, own_role]}
        if is_community:
            body |= {"preferred_locale": language, "features": ["COMMUNITY"]}
        self.run(self.deliver(("GUILD_CREATE", body | {"channels": [channel]})))
        return room

    def mention(self, person):
        return f"<@{person.id}>"

    def own_role_mention(self, room):
        """A bot has a role of its own name, which people pick as often as the bot itself."""
        return f"<@&{2 * room.community}>"

    def type(self, person, text, replying_to=None):
        """A typed message does not say which language its author has chosen."""
        room = person.room
        typed = message(room.topic if room else person.id, user(person), text)
        if replying_to:
            quoted = message(room.topic, user(replying_to), "hello")
            reference = {"message_id": quoted["id"], "channel_id": quoted["channel_id"]}
            typed |= {"type": REPLY, "message_reference": reference, "referenced_message": quoted}
        if room:
            typed |= {"guild_id": str(room.community), "member": member(person)}
        return "MESSAGE_CREATE", typed

    def press(self, person, _shown, custom_id):
        return self.interaction(person, PRESS, {"custom_id": custom_id, "component_type": 2})

    def choose(self, person, command, *options):
        data = {"id": "2", "name": command, "type": 1, "options": options}
        return self.interaction(person, COMMAND, data)

    def command(self, person, text):
        option = {"name": "text", "type": 3, "value": text}
        return self.exchange(self.choose(person, "parlor", option))

    def is_thinking(self):
        return any("thinking" in each for each in self.interactions.values())

    def interaction(self, person, kind, data):
        token, room = str(next(ids)), person.room
        body = {"id": token, "token": token, "type": kind, "data": data, "locale": person.language}
        body |= {"application_id": "1", "version": 1, "attachment_size_limit": 0}
        if room:
            body |= {"guild_id": str(room.community), "member": member(person)}
            body |= {"channel": {"id": str(room.topic), "type": 0}}
        else:
            body |= {"user": user(person), "channel": direct_channel(person)}
        self.interactions[token] = {"person": person, "at": time.monotonic()}
        return "INTERACTION_CREATE", body

    async def deliver(self, event):
        self.events.put_nowait(event)

    async def gateway(self, request):
        socket, dispatching = web.WebSocketResponse(), []
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            payload = frame.json()
            if payload["op"] == HEARTBEAT:
                await socket.send_json({"op": HEARTBEAT_ACK})
            elif payload["op"] == IDENTIFY:
                assert payload["d"]["intents"] & MESSAGE_CONTENT
                self.is_connected = True
                dispatching.append(asyncio.create_task(self.dispatch(socket)))
        for task in dispatching:
            task.cancel()
        return socket

    async def dispatch(self, socket):
        session = {"session_id": "1", "resume_gateway_url": f"{self.url}/gateway"}
        name, body = "READY", session | {"user": BOT, "guilds": []}
        for sequence in itertools.count(1):
            await socket.send_json({"op": 0, "s": sequence, "t": name, "d": body})
            name, body = await self.events.get()

    async def describe_bot(self, _request):
        """As a user and as an application."""
        unset = ("description", "icon", "bot_public", "bot_require_code_grant", "verify_key")
        return reply(BOT | dict.fromkeys(unset) | {"name": "Games", "owner": BOT})

    async def register_commands(self, request):
        menu = await request.json()
        assert all(1 <= len(command["description"]) <= 100 for command in menu)
        self.commands = [command["name"] for command in menu]
        return reply([])

    async def open_direct_channel(self, request):
        return reply(direct_channel(self.people[int((await request.json())["recipient_id"])]))

    async def list_messages(self, request):
        """Those of a direct channel that come before the one just typed."""
        person = self.people[int(request.match_info["channel"])]
        assert "before" in request.query
        earlier = [message(person.id, user(person), "hello")] if person.has_written_before else []
        person.has_written_before = True
        return reply(earlier)

    async def create_message(self, request):
        channel = int(request.match_info["channel"])
        if self.is_flooded(channel, MESSAGES_IN_A_BURST):
            return reply({"message": "You are being rate limited.", "retry_after": 0.01}, 429)
        if channel in self.people and not self.people[channel].takes_messages:
            self.undelivered += 1
            return reply({"message": "Cannot send messages to this user", "code": 50007}, 403)
        audience = next((room for room in self.rooms if room.topic == channel), channel)
        if isinstance(audience, Room) and not audience.lets_bot_post:
            return reply({"message": "Missing Permissions", "code": 50013}, 403)
        return self.show(await request.json(), audience)

    async def acknowledge(self, request):
        interaction, body = self.interactions[request.match_info["token"]], await request.json()
        assert time.monotonic() - interaction.pop("at") < 3
        if body["type"] == THINKING:
            interaction["thinking"] = body.get("data", {}).get("flags", 0)
        return reply({"interaction": {"id": request.match_info["id"]}})

    async def follow_up(self, request):
        interaction, body = self.interactions[request.match_info["token"]], await request.json()
        assert "at" not in interaction, "not acknowledged"
        # The first follow-up replaces "thinking", and is only as private as that was.
        is_hidden = interaction.pop("thinking", body["flags"]) & EPHEMERAL
        person = interaction["person"]
        return self.show(body, person.id if is_hidden else person.room or person.id)

    async def stop_thinking(self, request):
        del self.interactions[request.match_info["token"]]["thinking"]
        return web.Response(status=204)

    def show(self, body, audience):
        content, rows = body["content"], [row["components"] for row in body.get("components", [])]
        assert 1 <= len(content) <= 2000
        assert not re.search(r"[*_~|`<\[]", re.sub(r"\\.", "", content)), "text became markup"
        pings = body["allowed_mentions"]
        assert pings["parse"] == [] and not pings.get("replied_user"), "someone is pinged"
        assert body["flags"] & NO_EMBEDS
        assert len(rows) <= 5 and all(1 <= len(row) <= 5 for row in rows)
        buttons = {button["label"]: button["custom_id"] for row in rows for button in row}
        assert len(set(buttons.values())) == sum(map(len, rows)), "a custom_id is repeated"
        assert all(len(label) <= 80 and len(data) <= 100 for label, data in buttons.items())
        self.shown.append(Shown(re.sub(r"\\(\W|_)", r"\1", content), buttons, audience))
        return reply(message(1, BOT, content))
