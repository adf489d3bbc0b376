"""Both games in Telegram. Parlor holds the dialogue, so the bot stores nothing."""

from os import environ

import httpx
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, MessageHandler, filters

parlor = httpx.AsyncClient(
    base_url=environ.get("PARLOR_URL", "http://127.0.0.1:8080"),
    headers={"Authorization": f"Bearer {environ['PARLOR_KEY']}"},
)


async def relay(update: Update, _: object) -> None:
    chat, user, press = update.effective_chat, update.effective_user, update.callback_query
    if not (chat and user):
        return
    said = {"text": update.message.text} if update.message else {"action": press and press.data}
    where = {"conversation": str(chat.id), "player": str(user.id), "tree": f"chat:{chat.id}"}
    # Telegram may deliver an update twice. The key keeps the second from making a move.
    body = {**said, **where, "idempotency_key": str(update.update_id)}
    answer = (await parlor.post("/v1/chat", json=body)).json()

    text = answer.get("reply") or answer["detail"]
    actions = answer.get("actions", [])
    buttons = [InlineKeyboardButton(a["label"], callback_data=a["action"]) for a in actions]
    # The text can quote what players taught, so it gets no parse mode and no link preview.
    await chat.send_message(
        text if chat.type == chat.PRIVATE else f"{user.first_name}: {text}",
        reply_markup=InlineKeyboardMarkup([buttons[i : i + 3] for i in range(0, len(buttons), 3)]),
        disable_web_page_preview=True,
    )
    if press:
        await press.answer()


api = environ.get("TELEGRAM_API", "https://api.telegram.org")
bot = Application.builder().token(environ["TELEGRAM_TOKEN"]).base_url(f"{api}/bot").build()
bot.add_handler(MessageHandler(filters.TEXT & filters.UpdateType.MESSAGE, relay))
bot.add_handler(CallbackQueryHandler(relay))
bot.run_polling()
