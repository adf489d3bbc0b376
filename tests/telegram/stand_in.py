"""The few methods of Telegram's Bot API that the example bot uses, served on loopback."""

import itertools
import json
import queue
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

TOKEN = "1:stand-in"
BOT = {"id": 1, "is_bot": True, "first_name": "Parlor", "username": "parlor_bot"}
# Only there to end a test that has failed.
PATIENCE = 60
ids = itertools.count(100)


@dataclass
class Sent:
    """A message from the bot, as the parameters of its sendMessage."""

    parameters: dict

    @property
    def text(self):
        return self.parameters["text"]

    @property
    def buttons(self):
        markup = json.loads(self.parameters.get("reply_markup", "{}"))
        rows = markup.get("inline_keyboard", [])
        return {button["text"]: button["callback_data"] for row in rows for button in row}


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.updates = queue.Queue()
        self.sent = queue.Queue()
        self.answered_presses = queue.Queue()

    def deliver(self, update):
        """Hands the bot an update, and returns its reply once that keeps to Telegram's limits."""
        self.updates.put(update)
        reply = self.sent.get(timeout=PATIENCE)
        assert 1 <= len(reply.text) <= 4096
        assert all(1 <= len(data.encode()) <= 64 for data in reply.buttons.values())
        if press := update.get("callback_query"):
            assert self.answered_presses.get(timeout=PATIENCE) == press["id"]
        return reply

    def call(self, method, parameters):
        match method:
            case "getMe":
                return BOT
            case "deleteWebhook":
                return True
            case "getUpdates":
                try:
                    return [self.updates.get(timeout=0.2)]
                except queue.Empty:
                    return []
            case "sendMessage":
                self.sent.put(Sent(parameters))
                return message(int(parameters["chat_id"]), BOT, parameters["text"])
            case "answerCallbackQuery":
                self.answered_presses.put(parameters["callback_query_id"])
                return True
        raise NotImplementedError(method)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        form = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        method = self.path.removeprefix(f"/bot{TOKEN}/")
        result = self.server.call(method, dict(parse_qsl(form)))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"ok": True, "result": result}).encode())

    def log_request(self, *_):
        pass


def message(chat_id, sender, text):
    chat = {"id": chat_id, "type": "private" if chat_id > 0 else "supergroup"}
    return {"message_id": next(ids), "date": 1, "chat": chat, "from": sender, "text": text}


class Person:
    """A new user, in a group (whose id is negative) or else in a private chat with the bot."""

    def __init__(self, telegram, group=None):
        self.telegram = telegram
        self.id = next(ids)
        self.name = f"player-{self.id}"
        self.chat_id = group or self.id
        self.user = {"id": self.id, "is_bot": False, "first_name": self.name}

    def say(self, text):
        return self.send(message=message(self.chat_id, self.user, text))

    def press(self, reply, label):
        press = {
            "id": str(next(ids)),
            "from": self.user,
            "chat_instance": str(self.chat_id),
            "message": message(self.chat_id, BOT, reply.text),
            "data": reply.buttons[label],
        }
        return self.send(callback_query=press)

    def send(self, **content):
        self.last_update = {"update_id": next(ids), **content}
        return self.deliver_last_update()

    def deliver_last_update(self):
        reply = self.telegram.deliver(self.last_update)
        assert int(reply.parameters["chat_id"]) == self.chat_id
        return reply
