"""Files as other tools and other people write them."""

import json
from pathlib import Path

import pytest

from vampir_quiz import check

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
ASKED_ABOUT = {"small-number-keys.csv": {"keys": "texts"}}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_reads_as_its_author_meant(name, capsys):
    assert check.report(SAMPLES / name, **ASKED_ABOUT.get(name, {}))
    assert json.loads(capsys.readouterr().out) == EXPECTED[name]
