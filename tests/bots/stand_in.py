"""What the stand-ins share: a server on loopback, the bot's way to Parlor, and the people."""

import asyncio
import itertools
import os
import threading
import time
from collections import Counter
from dataclasses import dataclass, field

import httpx
from aiohttp import web

# Only there to end a test that has failed.
PATIENCE = 30
ids = itertools.count(10**12)
parlor = httpx.Client(
    base_url=os.environ["PARLOR_URL"],
    headers={"Authorization": f"Bearer {os.environ['PARLOR_KEY']}"},
    trust_env=False,
)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the bot fell silent"
        time.sleep(0.002)
    return result


@dataclass
class Room:
    """A group, or one of its topics or channels."""

    community: int
    tree: str
    topic: int | None = None
    language: str = "en"
    admins: list = field(default_factory=list)
    lets_bot_post: bool = True


@dataclass
class Shown:
    """Something from the bot, as people see it."""

    text: str
    buttons: dict
    # The room that sees it, or else the id of the one person who does.
    audience: Room | int
    # As the platform keeps it.
    message: dict = field(default_factory=dict)


@dataclass
class Exchange:
    """Parlor's answer to one message, and what the bot showed of it."""

    answer: dict
    shown: list

    @property
    def public(self):
        return [shown for shown in self.shown if isinstance(shown.audience, Room)]

    @property
    def private(self):
        return [shown for shown in self.shown if not isinstance(shown.audience, Room)]


class StandIn:
    """A subclass serves a platform, and has `room`, `type`, `press`, `choose` and `mention`."""

    def __init__(self, routes):
        self.people, self.rooms = {}, []
        self.shown, self.answers, self.broken_rules = [], [], []
        self.undelivered = 0
        # The names of the commands in the bot's menu.
        self.commands = []
        self.is_connected = False
        self.sent_lately, self.floods = Counter(), 0
        # What befalls Parlor's next answers, after it has made the move: a status, or "timeout".
        self.mishaps = []
        # Put into its next answer, to reach a limit that play seldom does.
        self.next_fields = {}
        self.loop = asyncio.new_event_loop()
        app = web.Application(middlewares=[self.note_broken_rules])
        app.add_routes([web.route("*", "/v1/{path:.*}", self.forward), *routes])
        self.runner = web.AppRunner(app, shutdown_timeout=0.1)
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.run(self.runner.setup())
        self.run(web.TCPSite(self.runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self.runner.addresses[0][1]}"

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    @web.middleware
    async def note_broken_rules(self, request, handler):
        try:
            return await handler(request)
        except (AssertionError, web.HTTPNotFound) as fault:
            self.broken_rules.append(f"{request.path}: {fault!r}")
            raise

    async def forward(self, request):
        body = await request.json() if request.can_read_body else None
        response = parlor.request(request.method, request.path_qs, json=body)
        if self.mishaps:
            mishap = self.mishaps.pop(0)
            if mishap == "timeout":
                await asyncio.sleep(PATIENCE)
            return web.Response(status=mishap, headers={"Retry-After": "0"})
        answer, self.next_fields = response.json() | self.next_fields, {}
        is_sent_again = answer.get("field") in ("language", "display_name", "username")
        if request.path == "/v1/chat" and not is_sent_again:
            self.answers.append(answer)
        return web.json_response(answer, status=response.status_code)

    def is_flooded(self, chat, limit):
        """Time stands still until the bot is told to wait, so it always meets the limit."""
        self.sent_lately[chat] += 1
        if self.sent_lately[chat] <= limit:
            return False
        self.sent_lately[chat] = 0
        self.floods += 1
        return True

    def exchange(self, event):
        """Delivers an event, and waits until the bot has passed on each part of the answer."""
        self.last_event = event
        answered, seen, undelivered = len(self.answers), len(self.shown), self.undelivered
        self.run(self.deliver(event))
        answer = until(lambda: self.answers[answered:])[0]
        parts = bool(answer.get("announcement")) + bool(answer.get("reply"))
        until(lambda: len(self.shown) - seen + self.undelivered - undelivered >= parts)
        return Exchange(answer, self.shown[seen:])


class Person:
    """A new user, in a room or else alone with the bot."""

    def __init__(self, platform, room=None, name="Sam", language="en", takes_messages=True):
        self.platform, self.room, self.id = platform, room, next(ids)
        self.name, self.language, self.takes_messages = name, language, takes_messages
        self.username, self.has_written_before = f"user_{self.id}", True
        platform.people[self.id] = self

    def say(self, text, replying_to=None):
        return self.platform.exchange(self.platform.type(self, text, replying_to))

    def choose(self, command):
        """Picks a command from the bot's menu."""
        assert command in self.platform.commands
        return self.platform.exchange(self.platform.choose(self, command))

    def press(self, shown, label):
        return self.platform.exchange(self.platform.press(self, shown, shown.buttons[label]))

    def game(self, kind):
        """Their latest, over REST."""
        games = parlor.get(f"/v1/{kind}/games", params={"player": self.id}).json()
        return parlor.get(f"/v1/{kind}/games/{games['items'][0]['id']}").json()

    def answers(self):
        return [step["answer"] for step in self.game("animals")["history"]]

    def stump(self):
        """Starts Animals, and says no until the bot gives up."""
        exchange = self.say("animals")
        while exchange.answer["animals"]["phase"] in ("question", "guess"):
            exchange = self.say("no")

    def teach(self, animal, question):
        return [self.say(text) for text in (f"it was a {animal}", question, "yes")][-1]
