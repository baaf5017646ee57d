"""`vampir`, with the coin added to its list of games."""

from importlib import import_module

from tests.games.coin.manifest import CoinManifest
from vampir_cli.games import MANIFESTS

MANIFESTS.append(CoinManifest())

import_module("vampir_cli.__main__")
