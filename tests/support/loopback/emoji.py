"""The application's emoji. It starts with all the pegs, as after the bot's first run."""

import base64
import re

from bot.delivery.peg_art import images

from .faults import Refused

PNG = "data:image/png;base64,"
LARGEST = 256 * 1024


def check_upload(body):
    assert re.fullmatch(r"\w{2,32}", body["name"], re.ASCII), "not a valid name"
    assert body["image"].startswith(PNG)
    assert len(base64.b64decode(body["image"].removeprefix(PNG))) <= LARGEST


class ApplicationEmoji:
    def __init__(self, snowflake):
        self._snowflake = snowflake
        self.have_all()

    def have_all(self):
        self.ids = {name: self._snowflake() for name in images()}
        self._accepting = True

    def have_none(self):
        self.ids, self._accepting = {}, True

    def refuse(self):
        """Have none, and take none."""
        self.ids, self._accepting = {}, False

    def add(self, name):
        if not self._accepting:
            raise Refused(50013)
        if name in self.ids:
            raise Refused(50035)
        self.ids[name] = self._snowflake()

    def payload(self, name):
        return {"id": str(self.ids[name]), "name": name, "animated": False, "available": True}

    def check_buttons(self, buttons):
        """A deleted emoji is no fault of the bot's, so this is a refusal and no complaint."""
        used = {int(id_) for button in buttons if (id_ := button.get("emoji", {}).get("id"))}
        if not used <= set(self.ids.values()):
            raise Refused(50035)
