"""Who may start a run, and who may see one."""

from vampir_common.addresses import is_loopback
from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.run.bus import Replaced, inbox_of
from vampir_common.ports import Ports
from vampir_common.shell.run_store import RunStore
from vampir_gateway.rate_limits import Bucket, RateLimit
from vampir_gateway.refusing import Refuse
from vampir_gateway.runs.feed import RunFeeds
from vampir_gateway.runs.players import Players


class Runs:
    def __init__(self, ports: Ports) -> None:
        self.players, self.store, self.feeds = (
            Players(ports.store),
            RunStore(ports.store),
            RunFeeds(ports.broker),
        )
        self._broker = ports.broker
        self._new_players = RateLimit(burst=200, rate=1 / 30)
        self._of_address = RateLimit(burst=400, rate=1)
        self._of_player = RateLimit(burst=20, rate=1 / 5)
        self._lobbies = RateLimit(burst=60, rate=1 / 60)
        self._commands = RateLimit(burst=40, rate=4)
        self.guesses = RateLimit(burst=60, rate=1)
        """Wrong codes of lobbies, by address."""

    async def seat(self, run: str, account: str | None, secret: str | None) -> int | None:
        player, record = await self.players.find(account, secret), await self.store.record(run)
        return record.players.index(player) if player and record and player in record.players else None

    def count_new_player(self, address: str) -> None:
        if not is_loopback(address):
            _spend(self._new_players[address])

    def count_start(self, player: str, address: str) -> None:
        """Of a run, or of a link to another device."""
        _spend(self._of_player[player])
        if not is_loopback(address):
            _spend(self._of_address[address])

    def count_lobby(self, player: str, address: str) -> None:
        self.count_start(player, address)
        if not is_loopback(address):
            _spend(self._lobbies[address])

    def count_command(self, player: str) -> None:
        """To a lobby, or to the knowledge tree."""
        _spend(self._commands[player])

    async def begin(self, game: str, player: str, address: str, save: str) -> str:
        """Replaces the player's run of that game, if any."""
        self.count_start(player, address)
        run, old = await self.store.begin(game, player, save)
        if old:
            self._broker.publish(inbox_of(old), Replaced(run=old))
        return run


def _spend(bucket: Bucket) -> None:
    if not bucket.has_room():
        raise Refuse(Refusal.TOO_MANY_STARTS)
    bucket.spend()
