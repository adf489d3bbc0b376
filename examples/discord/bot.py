"""Parlor in Discord, alone or in a channel. Parlor holds the dialogue: the bot stores nothing."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from os import environ
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord

Json = dict[str, Any]
Person = discord.User | discord.Member
PAUSES = (1, 2, 4, 8, 16)  # Seconds between attempts, unless the server names a time.
LONGEST_MESSAGE = 2000
# With "3." too, which Discord would take for a list and renumber.
MARKUP = re.compile(r"[\\*_~|`<>#\[\]-]|(?<=\d)\.")
# People can play although Parlor refuses one of these, such as a language that it lacks.
OPTIONAL_FIELDS = {"language", "display_name", "username"}
MAY_NOT_POST = "I may not post in this channel, so only you see this. An admin can change that."
COMMANDS = {
    "gofish": "Play Go Fish",
    "animals": "Think of an animal, and I guess it",
    "20q": "Think of an animal, and I ask cleverer questions",
    "mystery": "I think of an animal, and you guess it",
    "daily": "Play today's Mystery",
}

log = logging.getLogger("parlor")
intents = discord.Intents(guilds=True, messages=True, message_content=True)
bot = discord.Client(intents=intents, allowed_mentions=discord.AllowedMentions.none())
commands = discord.app_commands.CommandTree(bot)
# Each keeps one channel's messages in order, while other channels go on.
asking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
announcing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
# Discord tells a person's language only with a press or a slash command, so the latest is noted.
languages: dict[int, str | None] = {}


async def chat(body: Json) -> Json:
    """A move may be made and its reply lost. The same key then fetches that reply."""
    url = environ.get("PARLOR_URL", "http://127.0.0.1:8080") + "/v1/chat"
    key, limit = {"Authorization": f"Bearer {environ['PARLOR_KEY']}"}, aiohttp.ClientTimeout(5)
    for pause in PAUSES:
        with suppress(aiohttp.ClientError, TimeoutError):
            async with aiohttp.request("POST", url, json=body, headers=key, timeout=limit) as got:
                if got.status not in (429, 502, 503, 504):
                    return dict(await got.json())
                pause = int(got.headers.get("Retry-After", pause))
        await asyncio.sleep(pause)
    return {"detail": "Parlor is not answering. Try again in a while."}


async def ask(body: Json) -> Json:
    answer = await chat(body)
    if answer.get("field") in body.keys() & OPTIONAL_FIELDS:
        del body[answer["field"]]
        return await ask(body)
    return answer


async def send(post: Callable[..., Awaitable[object]], text: str, actions: list[Json]) -> None:
    """Posts plain text, in two messages if escaping makes it too long for one."""
    escape = partial(MARKUP.sub, r"\\\g<0>")
    if len(escape(text)) > LONGEST_MESSAGE:
        await send(post, text[: len(text) // 2], [])
        text = text[len(text) // 2 :]
    view = discord.ui.View()
    for action in actions:
        view.add_item(discord.ui.Button(label=action["label"], custom_id=action["action"]))
    view.stop()  # Presses go to `on_interaction`, so the library need not keep the view.
    await post(escape(text), view=view, suppress_embeds=True)


def is_moderator(user: Person) -> bool:
    """In a direct message, people look after their own tree."""
    return not isinstance(user, discord.Member) or user.guild_permissions.manage_messages


def language(guild: discord.Guild | None, user: Person) -> str | None:
    """Only a Community has a language of its own. Any other server's is always `en-US`."""
    if guild and "COMMUNITY" in guild.features:
        return str(guild.preferred_locale)
    return languages.get(user.id)


async def is_newcomer(message: discord.Message) -> bool:
    """Whether this is the first direct message of someone whose language is not known."""
    if message.guild or message.author.id in languages:
        return False
    languages[message.author.id] = None
    return not [_ async for _ in message.channel.history(limit=1, before=message)]


def as_typed(message: discord.Message) -> Json:
    """With the bot and its role called Parlor, and with the other person whom it replies to."""
    names = (bot.user, message.guild.self_role if message.guild else None)
    own_ids = "|".join(str(name.id) for name in names if name)
    said = {"text": re.sub(rf"<@[!&]?({own_ids})>", " @parlor ", message.content)}
    quoted = message.reference.resolved if message.reference else None
    if isinstance(quoted, discord.Message) and quoted.author not in (message.author, bot.user):
        said["reply_to"] = str(quoted.author.id)
    return said


async def relay(event: discord.Message | discord.Interaction, user: Person, said: Json) -> Json:
    """Announces what is for the whole channel, and returns Parlor's answer."""
    guild, channel = event.guild, event.channel
    if not isinstance(channel, discord.abc.Messageable):
        return {}
    said |= {
        "conversation": str(channel.id),
        "group": guild is not None,
        "player": str(user.id),
        "display_name": user.display_name,
        "username": user.name,
        "moderator": is_moderator(user),
        "language": language(guild, user),
        "tree": f"guild:{guild.id}" if guild else f"user:{user.id}",
        "tree_from": "zoo",
        "idempotency_key": str(event.id),
    }
    async with asking.setdefault(channel.id, asyncio.Lock()):
        # A tree keeps the language that it starts in. So a newcomer first gets the zoo's menu,
        # whose buttons tell their language.
        if isinstance(event, discord.Message) and await is_newcomer(event):
            said |= {"text": "hello", "tree": "zoo"}
        answer = await ask(said)
    if "detail" in answer:
        log.warning("%s: %s", channel.id, answer["detail"])
    if news := answer.get("announcement"):
        async with announcing.setdefault(channel.id, asyncio.Lock()):
            try:
                await send(channel.send, news["text"], news["actions"])
            except discord.Forbidden:
                # The move has been made, so its news joins the sender's own reply.
                log.warning("%s: the bot may not post here", channel.id)
                answer["reply"] = "\n".join([MAY_NOT_POST, news["text"], answer["reply"]]).strip()
                answer["actions"] = answer["actions"] or news["actions"]
    return answer


@bot.event
async def on_message(message: discord.Message) -> None:
    if message.author.bot or message.is_system() or not message.content:
        return
    answer = await relay(message, message.author, as_typed(message))
    reply, actions = answer.get("reply", answer.get("detail")), answer.get("actions", [])
    if not reply or (message.guild and "detail" in answer):  # Most of a channel's talk is chatter.
        return
    if not message.guild:
        return await send(message.channel.send, reply, actions)
    if not (answer.get("go_fish") or (actions and is_moderator(message.author))):
        with suppress(discord.Forbidden):  # Where the bot may not post, it tries a direct message.
            return await send(message.reply, reply, actions)
    try:
        # With no buttons, which would play in the direct message and not in the channel.
        await send(message.author.send, reply, [])
    except discord.Forbidden:
        if not answer["announcement"]:
            await send(message.reply, "That is for your eyes only. Ask with /parlor.", [])


async def respond(interaction: discord.Interaction, said: Json) -> None:
    """Replies so that only the sender sees it."""
    languages[interaction.user.id] = str(interaction.locale)
    is_hidden = interaction.guild is not None
    await interaction.response.defer(ephemeral=is_hidden)  # Discord waits for only 3 seconds.
    answer = await relay(interaction, interaction.user, said)
    if reply := answer.get("reply", answer.get("detail")):
        post = partial(interaction.followup.send, ephemeral=is_hidden)
        await send(post, reply, answer.get("actions", []))
    elif interaction.command:
        await interaction.delete_original_response()  # Until then it shows "thinking".


@bot.event
async def on_interaction(interaction: discord.Interaction) -> None:
    if interaction.data and (action := interaction.data.get("custom_id")):
        await respond(interaction, {"action": action})


@commands.command(description="Say anything to the games, and get a reply that only you can see")
async def parlor(interaction: discord.Interaction, text: str = "help") -> None:
    await respond(interaction, {"text": f"/parlor {text}"})


async def start_game(interaction: discord.Interaction) -> None:
    if interaction.command:
        await respond(interaction, {"text": f"/parlor {interaction.command.name}"})


@bot.event
async def setup_hook() -> None:
    for name, description in COMMANDS.items():
        commands.command(name=name, description=description)(start_game)
    await commands.sync()


bot.run(environ["DISCORD_TOKEN"])
