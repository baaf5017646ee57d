"""The two ways to install, each from a copy of the checkout and run far from it."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from tests.ops.compose import ROOT

ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("VAMPIR_", "GIT_", "PYTHONPATH"))
} | {"npm_config_prefer_offline": "true"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """What a commit of the working tree would hold. Building it leaves the other tests' pages alone."""
    copy = tmp_path_factory.mktemp("checkout")
    run("git", "init", cwd=copy)
    run("git", f"--git-dir={copy}/.git", "--work-tree=.", "add", "--all", cwd=ROOT)
    run("git", "checkout-index", "--all", cwd=copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "--message=Copy", cwd=copy)
    return copy


def from_git(checkout):
    return f"git+{checkout.as_uri()}"


def from_wheel(checkout):
    (checkout / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", cwd=checkout)
    return next(checkout.glob("dist/*.whl"))


@pytest.fixture(scope="module", params=[pytest.param(from_git, marks=pytest.mark.slow), from_wheel])
def installed(request, checkout, tmp_path_factory):
    """A new environment. It borrows this one's libraries, but not its link to the checkout."""
    home = tmp_path_factory.mktemp("installed")
    venv.create(home, symlinks=True)
    Path(sysconfig.get_path("purelib", vars={"base": home}), "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--ignore-installed"]
    run(home / "bin/python", "-m", "pip", "install", *options, request.param(checkout), cwd=home)
    return home


def test_it_serves_its_own_pages(installed, tmp_path):
    found = run(
        installed / "bin/python", "-c", "import vampir_gateway as it; print(it.__file__)", cwd=tmp_path
    )
    assert Path(found).resolve().is_relative_to(installed.resolve())

    command = [installed / "bin/vampir", "serve", "--host=127.0.0.1", "--port=0", f"--data={tmp_path}"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=ENVIRONMENT, stdout=subprocess.PIPE, encoding="utf-8"
    ) as server:
        try:
            url = next(line.split()[-1] for line in server.stdout if "running at" in line)
            with httpx.Client(base_url=url, trust_env=False, timeout=30) as http:
                linked = re.findall(r'(?:src|href)="(/[^"]+)"', http.get("/host").text)
                assert {".js", ".css"} <= {Path(path).suffix for path in linked}
                assert {http.get(path).status_code for path in linked} == {200}
        finally:
            server.kill()


def test_it_rehearses_a_game(installed, tmp_path):
    told = run(installed / "bin/vampir", "rehearse", "--players", "5", "--json", cwd=tmp_path)
    result = json.loads(told.splitlines()[-1])
    assert result["winner"]
    assert result["scored_seats"] == 5


def test_it_has_the_planners_figures_and_the_starter_sets(installed, tmp_path):
    told = run(installed / "bin/vampir", "plan", "--people=200", "--minutes=45", "--json", cwd=tmp_path)
    assert json.loads(told)["fits"]
    counting = "from vampir_quiz.starters import starters; print(len(starters()))"
    assert run(installed / "bin/python", "-c", counting, cwd=tmp_path).strip() == "2"
