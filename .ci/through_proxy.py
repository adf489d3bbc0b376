"""The loads that checks/compose.sh puts on the proxy. Each fails if any request does."""

import collections
import http.client
import json
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any

WAITING_CLIENTS = 1500


def start_games(proxy: str) -> list[int | str]:
    """Goes on until SIGTERM."""
    done = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: done.set())
    statuses: list[int | str] = []

    def keep_starting() -> None:
        connection = http.client.HTTPConnection(proxy, timeout=30)
        while not done.is_set():
            try:
                connection.request("POST", "/v1/go-fish/games", "{}")
                reply = connection.getresponse()
                reply.read()
                statuses.append(reply.status)
            except (OSError, http.client.HTTPException) as error:
                statuses.append(type(error).__name__)
                connection.close()

    clients = [threading.Thread(target=keep_starting) for _ in range(8)]
    for client in clients:
        client.start()
    for client in clients:
        client.join()
    return statuses


def follow(proxy: str) -> list[int | str]:
    """Plays until SIGTERM, and learns of each move from a stream that reconnects as a browser's."""
    done = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: done.set())
    statuses: list[int | str] = []
    while not done.is_set():
        view = call(proxy, "/v1/go-fish/games", {"rules": "books"})
        game = f"/v1/go-fish/games/{view['id']}"
        events = []
        for view in views(proxy, game, statuses):
            events += view["events"]
            if done.wait(0.05) or not view["actions"]:
                break
            call(proxy, f"{game}/asks", view["actions"][0]["body"])
        if events != call(proxy, f"{game}?after_version=0")["events"]:
            statuses.append("an event was missed or doubled")
    return statuses


def views(proxy: str, game: str, statuses: list[int | str]) -> Iterator[Any]:
    """Yields each view of a game once, however often its stream is closed."""
    seen = 0
    while True:
        connection = http.client.HTTPConnection(proxy, timeout=10)
        connection.request("GET", f"{game}/events", headers={"Last-Event-ID": str(seen)})
        stream = connection.getresponse()
        statuses.append(stream.status)
        for line in stream:
            view = json.loads(line.removeprefix(b"data:")) if line.startswith(b"data:") else None
            if view and (view["version"] > seen or view["events"]):
                seen = view["version"]
                yield view


def call(proxy: str, path: str, body: object = None) -> Any:
    connection = http.client.HTTPConnection(proxy, timeout=30)
    connection.request("POST" if body else "GET", path, json.dumps(body) if body else None)
    return json.load(connection.getresponse())


def wait(proxy: str, game: str) -> list[int | str]:
    """More clients wait at once than nginx allows by default, until the game is resigned."""
    waiting = [http.client.HTTPConnection(proxy, timeout=60) for _ in range(WAITING_CLIENTS)]
    for connection in waiting:
        connection.request("GET", f"{game}?after_version=1&wait=30")
    resigning = http.client.HTTPConnection(proxy, timeout=60)
    resigning.request("POST", f"{game}/resign", "{}")
    return [connection.getresponse().status for connection in [resigning, *waiting]]


LOADS: dict[str, Callable[..., list[int | str]]] = {
    "start-games": start_games,
    "follow": follow,
    "wait": wait,
}
load, *arguments = sys.argv[1:]
answered = collections.Counter(LOADS[load](*arguments))
print(load, dict(answered))
sys.exit(not answered or not answered.keys() <= {200, 201})
