import re

import pytest

from tests.ops.compose import ROOT


@pytest.mark.parametrize(
    "guide", ["hosting.md", "hosting.tr.md", "autopilot.md", "call.md", "shows.md", "villages.md"]
)
def test_every_label_that_a_hosting_guide_names_is_on_a_page(guide):
    pages = "".join(path.read_text() for path in (ROOT / "web/src").rglob("locales/*.json"))
    labels = re.findall(r"\*\*(.+?)\*\*", (ROOT / "docs/hosts" / guide).read_text())
    assert labels
    pages = re.sub(r"\{\w+\}", "…", pages)  # A guide writes … for a message's argument.
    assert [label for label in labels if not re.search(f'["`]{re.escape(label)}["`:]', pages)] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^#)]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, path, anchor))
    assert broken == []
