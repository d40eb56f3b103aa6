"""The `mastermind` command, held to files' permissions even where the tests run as root."""

import ctypes
import os

from bot import cli

CAPABILITIES_V3 = 0x20080522
ENTRY_POINT = f"{__name__}:main"


def main():
    """It stays root, so that it can still import, but gives up all of root's powers."""
    if os.geteuid() == 0:
        header, nothing = (ctypes.c_uint32 * 2)(CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, nothing) == 0
    cli.main()
