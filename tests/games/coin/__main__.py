"""`vampir`, with the coin added to its list of games."""

import os
from importlib import import_module
from pathlib import Path

from tests.games.coin.manifest import CoinManifest
from vampir_cli.games import MANIFESTS

MANIFESTS.append(CoinManifest())

if pages := os.environ.get("VAMPIR_TEST_PAGES"):
    import_module("vampir_gateway.app").PAGES = Path(pages)

import_module("vampir_cli.main").app(prog_name="vampir")
