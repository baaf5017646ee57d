"""What a run keeps under another fingerprint when nobody has put it away, and what makes one."""

import json

from tests.defender import FIRST_MAP, TEAM, cells_of
from tests.registry import GAMES
from vampir_arena.recorder import Recorder
from vampir_common.shell.ticking_games import Game
from vampir_defence.contracts.orders import Build, CallWave
from vampir_defence.contracts.players import NewRun
from vampir_defence.profiles import first_save

DEFENCE = GAMES.ticking["defence"]


def test_what_was_bought_for_a_wave_outlasts_a_kill_and_an_upgrade():
    game, save = Game(DEFENCE), first_save(None, NewRun(map=FIRST_MAP.id, difficulty="easy", **TEAM))
    recorder = Recorder(game, [], save)
    for order in (Build(tower="fighter", at=cells_of(FIRST_MAP.id, 0)[0]), CallWave(wave=1)):
        assert recorder.apply(0, order) is None
    recorder.step()
    game.fingerprint, commits = "the next release", [recorder.commit()]
    (upgraded,) = json.loads(Recorder(game, commits, save).simulation.save())["players"]
    assert [tower["kind"] for tower in upgraded["towers"]] == ["fighter"]


def test_only_code_and_content_make_the_fingerprint(tmp_path, monkeypatch):
    (folder := tmp_path / "some_game/__pycache__").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(type(DEFENCE), "package", "some_game")
    before = Game(DEFENCE).fingerprint
    (folder / "run.cpython-311.pyc.140234").write_text("Another process is importing it.")
    (folder.parent / ".DS_Store").write_text("Someone has looked at the folder.")
    assert Game(DEFENCE).fingerprint == before
    (folder.parent / "rules.toml").write_text("lives = 1")
    assert Game(DEFENCE).fingerprint != before
