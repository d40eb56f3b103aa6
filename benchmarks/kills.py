"""The long run of SIGKILLs under load: python -m benchmarks.kills"""

from tests.support.loopback.kills import kill_repeatedly
from tests.support.loopback.stage import staged

from . import running
from .traffic import IN_FLIGHT

KILLS = 200


async def kills(folder):
    async with staged(folder, strict=False) as stage:
        crowd = await kill_repeatedly(stage, KILLS, IN_FLIGHT, seed=0)
        stored = crowd.audit()  # raises on a move that was lost or played twice
        in_parties = sum(party.audit() for party in crowd.parties)
        yield (
            f"{KILLS} kills cut off {crowd.cut_off} interactions; {crowd.moves} moves shown, "
            f"{stored} stored, and {in_parties} entries, votes and rows in races and co-ops; "
            "none lost or played twice",
            crowd.cut_off > 0 and in_parties > 0,
        )


if __name__ == "__main__":
    running.main(kills)
