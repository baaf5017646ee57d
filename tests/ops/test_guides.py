import re

import pytest

from tests.ops.compose import ROOT


@pytest.mark.parametrize("guide", ["hosting.md", "hosting.tr.md"])
def test_every_label_that_a_hosting_guide_names_is_on_a_page(guide):
    pages = "".join(path.read_text() for path in (ROOT / "web/src").rglob("locales/*.json"))
    labels = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs" / guide).read_text())
    assert labels
    assert [label for label in labels if not re.search(f'["`]{re.escape(label)}["`:]', pages)] == []
