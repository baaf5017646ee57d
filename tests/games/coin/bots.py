from tests.games.coin.contracts import CallSide, Toss
from vampir_common.games.bots import Moderator


def move(view, own, _seed):
    return CallSide(side=own.choice(["heads", "tails"])) if view["phase"]["name"] == "call" else None


class CoinModerator(Moderator):
    summary = "Side: {side}."

    async def prepare(self):
        pass

    async def move_on(self, view):
        await self.order(Toss())

    def result(self, story):
        return {"side": story["side"]}
