from typing import get_args

from tests.games.coin import bots, contracts, rules, story
from vampir_common.games.bots import Bots
from vampir_common.games.manifest import Manifest
from vampir_common.games.story import Storyteller
from vampir_common.languages import Language


class CoinManifest(Manifest):
    id = "coin"
    titles = dict.fromkeys(get_args(Language), "Coin")

    def commands(self):
        return contracts.CallSide | contracts.Toss

    def events(self):
        return contracts.SideCalled | contracts.CoinTossed

    def rules(self, room):
        return rules.Coin(room)

    def storyteller(self):
        return Storyteller(story.story_of)

    def bots(self):
        return Bots(bots.move, bots.CoinModerator)
