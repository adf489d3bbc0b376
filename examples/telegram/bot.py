"""Parlor in Telegram, alone or in a group. Parlor holds the dialogue: the bot stores nothing."""

import asyncio
import html
import logging
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from os import environ
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import httpx
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Message, Update, User, error
from telegram.ext import Application, CallbackQueryHandler, MessageHandler, filters

Json = dict[str, Any]
T = TypeVar("T")
PAUSES = (1, 2, 4, 8, 16)  # Seconds between attempts, unless the server names a time.
LONGEST_ALERT = 200
OLDEST_MESSAGE = 60  # In seconds.
ADMINS_KEPT = 60  # In seconds.
STARTED = int(time.time())
TREES = "/v1/animals/trees"
# People can play although Parlor refuses one of these, such as a language that it lacks.
OPTIONAL_FIELDS = {"language", "display_name", "username"}
COMMANDS = {
    "gofish": "Play Go Fish",
    "animals": "Think of an animal, and I guess it",
    "20q": "Think of an animal, and I ask cleverer questions",
    "mystery": "I think of an animal, and you guess it",
    "daily": "Play today's Mystery",
    "stats": "See your statistics",
    "leaderboard": "See this chat's best players",
    "help": "See what you can say now",
}

log = logging.getLogger("parlor")
parlor = httpx.AsyncClient(
    base_url=environ.get("PARLOR_URL", "http://127.0.0.1:8080"),
    headers={"Authorization": f"Bearer {environ['PARLOR_KEY']}"},
)
queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
admins: dict[int, set[int]] = {}


def in_order(queue: str) -> asyncio.Lock:
    """Keeps one chat's messages in order, while other chats go on."""
    return queues.setdefault(queue, asyncio.Lock())


async def call_parlor(method: str, path: str, body: Json | None = None) -> Json:
    """A move may be made and its reply lost. The same key then fetches that reply."""
    for pause in PAUSES:
        with suppress(httpx.TransportError):
            response = await parlor.request(method, path, json=body)
            if response.status_code not in (429, 502, 503, 504):
                return dict(response.json())
            pause = int(response.headers.get("Retry-After", pause))
        await asyncio.sleep(pause)
    return {"detail": "Parlor is not answering. Try again in a while."}


async def call_telegram(call: Callable[[], Awaitable[T]]) -> T:
    for pause in PAUSES:
        try:
            return await call()
        except error.RetryAfter as flood:
            wait = flood.retry_after
            await asyncio.sleep(wait if isinstance(wait, int) else wait.total_seconds())
        except error.BadRequest:
            raise
        except error.NetworkError:
            await asyncio.sleep(pause)
    return await call()


async def send(bot: Bot, to: str, text: str, actions: list[Json], source: str = "") -> None:
    """`to` is a chat's id, or `chat/topic`. `source` is the group that a private reply is about."""
    chat, _, topic = to.partition("/")
    buttons = [InlineKeyboardButton(a["label"], callback_data=a["action"]) for a in actions]
    # Telegram pings any @name, unless a word joiner breaks it.
    text = html.escape(text).replace("@", "@\u2060")
    await call_telegram(
        lambda: bot.send_message(
            chat,
            f"{text}\n<code>{source}</code>" if source and buttons else text,
            parse_mode="HTML",
            message_thread_id=int(topic) if topic else None,
            reply_markup=InlineKeyboardMarkup(
                [buttons[i : i + 3] for i in range(0, len(buttons), 3)]
            ),
            disable_web_page_preview=True,
        )
    )


def as_typed(message: Message, bot: Bot) -> str:
    """With the bot called Parlor, and `<@id>` for each mention of someone who has no username."""
    # Telegram counts positions in UTF-16 units, which have two bytes each.
    units = bytearray(message.text or "", "utf-16-le")
    for entity in reversed(message.entities):
        if entity.user:
            start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
            units[start:end] = f"<@{entity.user.id}>".encode("utf-16-le")
    return re.sub(rf"@{bot.username}\b", "@parlor", units.decode("utf-16-le"), flags=re.IGNORECASE)


def replied_to(message: Message, bot: Bot) -> str | None:
    """The id of whoever a message replies to, unless that is its own sender or this bot."""
    quoted = message.reply_to_message
    # A plain message in a forum topic, or under a channel's post, comes as a reply to the first one.
    if (
        not (quoted and quoted.from_user)
        or quoted.forum_topic_created
        or quoted.is_automatic_forward
    ):
        return None
    return None if quoted.from_user in (message.from_user, bot.bot) else str(quoted.from_user.id)


def is_stale(message: Message) -> bool:
    """Telegram keeps a day of messages for a bot that is down. Their writers have moved on."""
    return message.date.timestamp() < max(STARTED, time.time() - OLDEST_MESSAGE)


async def is_admin(bot: Bot, chat: int, user: User) -> bool:
    if chat not in admins:
        members = await call_telegram(lambda: bot.get_chat_administrators(chat))
        admins[chat] = {member.user.id for member in members}
        asyncio.get_running_loop().call_later(ADMINS_KEPT, admins.pop, chat, None)
    return user.id in admins[chat]


async def ask(bot: Bot, conversation: str, user: User, said: Json) -> tuple[Json, bool]:
    """Parlor's answer, and whether it went to a moderator."""
    chat = int(conversation.partition("/")[0])
    is_group = chat != user.id
    is_moderator = not is_group or await is_admin(bot, chat, user)
    body = said | {
        "conversation": conversation,
        "group": is_group,
        "player": str(user.id),
        "display_name": user.first_name,
        "username": user.username,
        "moderator": is_moderator,
        "language": user.language_code or "en",
        "tree": f"chat:{chat}",
        "tree_from": "zoo",
    }
    while True:
        answer = await call_parlor("POST", "/v1/chat", body)
        if answer.get("field") not in body.keys() & OPTIONAL_FIELDS:
            return answer, is_moderator
        del body[answer["field"]]


async def relay(update: Update, _: object) -> None:
    bot, press = update.get_bot(), update.callback_query
    message, user = update.effective_message, update.effective_user
    # A channel's post or an anonymous admin's is from nobody in particular.
    if not (message and user) or (message.sender_chat and not press):
        return
    if not press and is_stale(message):
        log.warning("%s: skipped a message from %s", message.chat_id, message.date)
        return
    here = str(message.chat_id)
    here += f"/{message.message_thread_id}" if message.is_topic_message else ""
    # A button in a private reply plays in the group that `send` named under it.
    source = "".join(message.parse_entities(["code"]).values()) if press else ""
    conversation, is_private = source or here, message.chat_id == user.id
    said: Json = {"idempotency_key": str(update.update_id)}
    if press:
        said["action"] = press.data
    else:
        said |= {"text": as_typed(message, bot), "reply_to": replied_to(message, bot)}
    async with in_order(f"from {conversation}"):
        answer, is_moderator = await ask(bot, conversation, user, said)

    if "detail" in answer:
        log.warning("%s: %s", conversation, answer["detail"])
        if not (is_private or press):  # Most of what a group types is chatter.
            return
    reply = answer["reply"] if "reply" in answer else answer["detail"]
    actions, news = answer.get("actions", []), answer.get("announcement")
    is_secret = answer.get("go_fish") or (is_moderator and actions)
    is_alert = press and not is_private and len(reply) <= LONGEST_ALERT
    if press:
        alert = reply if is_alert else ""
        # Not awaited in turn: a press must be answered soon, even if its group is held up.
        app.create_task(call_telegram(lambda: press.answer(alert, show_alert=bool(alert))))
    async with in_order(f"to {conversation}"):
        if news:
            await send(bot, conversation, news["text"], news["actions"])
        if not reply or is_alert:
            return
        if is_private:
            await send(bot, here, reply, actions, source)
        elif not is_secret:
            await send(bot, here, f"{user.first_name}: {reply}", actions)
        else:
            try:
                await send(bot, str(user.id), reply, actions, source=here)
            except error.Forbidden:  # A bot may not write first.
                if not news:
                    advice = (
                        "that is for your eyes only. Start a private chat with me, and ask again."
                    )
                    await send(bot, here, f"{user.first_name}: {advice}", [])


async def migrate(update: Update, _: object) -> None:
    """A group that becomes a supergroup gets a new id, so its tree is copied to the new name."""
    if not (update.message and update.message.migrate_from_chat_id):
        return
    old, new = f"chat:{update.message.migrate_from_chat_id}", f"chat:{update.message.chat_id}"
    async with in_order(f"from {update.message.chat_id}"):
        tree = await call_parlor("GET", f"{TREES}/{old}")
        if "name" not in tree:
            return
        await call_parlor("POST", TREES, {"name": new, "from": old})
        await call_parlor("PATCH", f"{TREES}/{new}", {k: tree[k] for k in ("locked", "review")})
        page = httpx.QueryParams()
        while True:
            bars = await call_parlor("GET", f"{TREES}/{old}/bars?{page}")
            for bar in bars["items"]:
                await call_parlor("PUT", f"{TREES}/{new}/bars/{bar['player']}")
            if not bars["next"]:
                break
            page = page.set("after", bars["next"])


async def offer_commands(_: object) -> None:
    await call_telegram(lambda: app.bot.set_my_commands(list(COMMANDS.items())))


api = environ.get("TELEGRAM_API", "https://api.telegram.org")
builder = Application.builder().token(environ["TELEGRAM_TOKEN"]).base_url(f"{api}/bot")
app = builder.concurrent_updates(True).post_init(offer_commands).build()
app.add_handler(MessageHandler(filters.TEXT & filters.UpdateType.MESSAGE, relay))
app.add_handler(MessageHandler(filters.StatusUpdate.MIGRATE, migrate))
app.add_handler(CallbackQueryHandler(relay))
app.run_polling()
