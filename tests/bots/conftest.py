import os
import subprocess
import sys
from pathlib import Path

import pytest
from discord_stand_in import Discord
from stand_in import until
from telegram_stand_in import Telegram


def with_bot(stand_in):
    """The stand-in, with the example bot connected to it."""
    command = [sys.executable, Path(__file__).with_name("on_loopback.py"), stand_in.name]
    environment = {"PARLOR_URL": stand_in.url, "PARLOR_KEY": os.environ["PARLOR_KEY"]}
    environment[f"{stand_in.name.upper()}_TOKEN"] = stand_in.token
    with subprocess.Popen([*command, stand_in.url], env=environment) as bot:
        try:
            until(lambda: stand_in.is_connected)
            yield stand_in
        finally:
            bot.terminate()
    stand_in.run(stand_in.runner.cleanup())
    assert not stand_in.broken_rules


@pytest.fixture(scope="session")
def telegram():
    yield from with_bot(Telegram())


@pytest.fixture(scope="session")
def discord():
    yield from with_bot(Discord())


@pytest.fixture(params=["telegram", "discord"])
def platform(request):
    return request.getfixturevalue(request.param)
