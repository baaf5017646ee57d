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

GAME = Game(GAMES.ticking["defence"])
SETUP = Setup(seed=1, map="arena_two", difficulty="easy", loadouts=[Loadout(**TEAM)] * 2, mode="arena")


def playing(save):
    """A runtime, its viewers, and a function by which a seat's page comes to it."""
    viewers = Viewers()
    runtime = RunRuntime(Recorder(GAME, [], save), viewers, lambda _: None, "shared")
    runtime.epoch = 1

    def come(seat):
        viewers.watch(
            Watch(run="r", ticket=str(seat), seat=seat, page="p", address="", wants_whole=True, opening=True)
        )
        runtime.viewers_changed()

    return runtime, viewers, come


def test_the_others_wait_a_minute_for_a_player_without_a_page_who_can_come_back():
    save = Run.begin(content.load(), SETUP).save()
    runtime, viewers, come = playing(save)
    run = runtime.recorder.simulation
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

    heir = Recorder(GAME, [runtime.batch().commit], save)
    list(heir.replay())
    assert heir.simulation.digest() == run.digest()


def test_a_player_who_comes_back_to_a_defeat_is_waited_for_once_it_is_revived():
    lost = Run.begin(content.load(), SETUP)
    lost.battle.result, lost.battle.players[1].present = "lost", False
    runtime, _, come = playing(lost.save())
    come(1)
    runtime.beat()
    assert runtime.recorder.apply(0, GAME.manifest.revival("receipt", 0)) is None
    runtime.beat()
    assert runtime.recorder.simulation.presence == [True, True]
