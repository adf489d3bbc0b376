import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from stand_in import TOKEN, StandIn

BOT = Path(__file__).parents[2] / "examples/telegram/bot.py"


@pytest.fixture(scope="session")
def telegram():
    """The stand-in, with the example bot polling it."""
    with StandIn() as stand_in:
        threading.Thread(target=stand_in.serve_forever, daemon=True).start()
        environment = {
            "PARLOR_URL": os.environ["PARLOR_URL"],
            "PARLOR_KEY": os.environ["PARLOR_KEY"],
            "TELEGRAM_TOKEN": TOKEN,
            "TELEGRAM_API": stand_in.url,
            # A bot that ignored TELEGRAM_API would still reach only the stand-in.
            "HTTPS_PROXY": stand_in.url,
        }
        with subprocess.Popen([sys.executable, BOT], env=environment) as bot:
            yield stand_in
            bot.terminate()
        stand_in.shutdown()
