"""What a process leaves out at its start, for its memory's sake."""

import subprocess
import sys

import pytest

from vampir_cli.games import registry
from vampir_gateway.routes import features

SERVE = """
import os, sys
from vampir_cli import banner, main

async def tell(_gateway):
    print(*sys.modules, flush=True)
    os._exit(0)

banner.announce = tell
main.app()
"""
NOT_NEEDED_TO_PLAY = {
    *("PIL", "av", "chardet", "httpx", "nats", "openpyxl", "redis", "rich", "xlsxwriter"),
    *("vampir_defence.content", "vampir_quiz.importing", "vampir_werewolf.planner"),
}


def imported_by(script, *arguments):
    return set(subprocess.check_output([sys.executable, "-c", script, *arguments], text=True).split())


def test_a_laptop_starts_without_what_play_does_not_need(tmp_path):
    imported = imported_by(SERVE, "serve", "--host=127.0.0.1", "--port=0", f"--data={tmp_path}")
    assert "vampir_engine.service" in imported
    assert imported & NOT_NEEDED_TO_PLAY == set()


def test_a_clusters_supervisor_has_none_of_the_services_libraries():
    imported = imported_by("import sys, vampir_cli.cluster; print(*sys.modules)")
    assert imported & {"fastapi", "pydantic", "redis", "typer", "uvicorn"} == set()


@pytest.mark.parametrize("feature", features.on_demand(registry()), ids=lambda feature: feature.prefixes[0])
def test_each_path_of_a_feature_loads_it(feature):
    paths = [f"/api{route.path}" for routes in feature.load() for route in routes.routes]
    assert paths
    assert [path for path in paths if not feature.needed_for(path)] == []
