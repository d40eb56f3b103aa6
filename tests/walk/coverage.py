"""What walks must reach between them, lest they pass by playing nothing."""

WANTED = (
    *(f"{mode} cracked" for mode in ("solo", "bot", "coop", "host", "daily", "duel", "race")),
    *("puzzle cracked", "retry cracked", "devious ended", "gave_up", "duel played out"),
    *("own-codes ended", "guided ended"),
    *("daily abandoned", "duel abandoned", "race abandoned", "stopped"),
    *("current press", "stale press", "deleted press", "form", "late form"),
    *("in a server", "in a DM", "restart", "midnight", "read-only", "chat", "deleted channel"),
)


def missed(walks):
    commands = [f"/{command}" for command in walks[0].commands]
    reached = {name for walked in walks for name in +walked.coverage}
    return [name for name in (*WANTED, *commands) if name not in reached]
