"""The games that `vampir` comes with, for tests that wire services or read the journal themselves."""

from vampir_cli.games import registry

GAMES = registry()


def told(happened, finished):
    return GAMES[finished.kind].storyteller().tell(happened, finished)
