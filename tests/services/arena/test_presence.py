"""A minute passes here in beats, which the test gives itself."""

from tests.defender import TEAM
from tests.registry import GAMES
from vampir_arena.recorder import Recorder
from vampir_arena.runtime import BEAT, RunRuntime
from vampir_arena.viewers import Viewers
from vampir_common.contracts.run.bus import Input, Watch
from vampir_common.contracts.run.socket import GiveOrder
from vampir_common.shell.ticking_games import Game
from vampir_defence import content
from vampir_defence.contracts.saves import Loadout, Setup
from vampir_defence.run import Run


def test_the_others_wait_a_minute_for_a_player_without_a_page_who_can_come_back():
    setup = Setup(seed=1, map="arena_two", difficulty="easy", loadouts=[Loadout(**TEAM)] * 2, mode="arena")
    game, save, viewers = Game(GAMES.ticking["defence"]), Run.begin(content.load(), setup).save(), Viewers()
    runtime = RunRuntime(Recorder(game, [], save), viewers, lambda _: None, "shared")
    runtime.epoch, run = 1, runtime.recorder.simulation

    def come(seat):
        viewers.watch(
            Watch(run="r", ticket=str(seat), seat=seat, page="p", address="", wants_whole=True, opening=True)
        )
        runtime.viewers_changed()

    come(0)
    runtime.take(Input(run="r", ticket="0", frame=GiveOrder(n=1, order={"type": "call_wave", "wave": 1})))
    for _ in range(60_000 // BEAT - 1):
        runtime.beat()
    assert (run.presence, run.busy) == ([True, True], False)
    runtime.beat()
    assert (run.presence, run.busy) == ([True, False], True)
    come(1)
    runtime.beat()
    assert (run.presence, runtime.recorder.pace.paused) == ([True, True], False)

    viewers.leave("1")
    come(1)
    runtime.take(Input(run="r", ticket="1", frame=GiveOrder(n=1, order={"type": "give_up"})))
    runtime.beat()
    assert run.presence == [True, False]

    heir = Recorder(game, [runtime.batch().commit], save)
    list(heir.replay())
    assert heir.simulation.digest() == run.digest()
