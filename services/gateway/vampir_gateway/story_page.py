"""A story as one HTML file that needs no server: its JSON, and the pages' own code to put it into words."""

import base64
import hashlib
import json
import re
from pathlib import Path

from vampir_common.errors import Unavailable
from vampir_common.languages import Language

_SCRIPT = Path(__file__).with_name("pages") / "story-page.js"
_NO_SCRIPTS = {
    "tr": "Hikâyeyi okumak için bu dosyayı bir tarayıcıda aç.",
    "en": "Open this file in a browser to read the story.",
    "de": "Öffne diese Datei in einem Browser, um die Geschichte zu lesen.",
}


def story_page(story: bytes, kind: str, language: Language, wording: str) -> bytes:
    """`web/src/storyPageMain.ts` reads the data."""
    data = {"story": json.loads(story), "kind": kind, "language": language, "wording": wording}
    escaped = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    script = _script()
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; font-src data:"
    return f"""<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Vampir Köylü</title>
</head>
<body>
<noscript>{_NO_SCRIPTS[language]}</noscript>
<script type="application/json" id="data">{escaped}</script>
<script>{script}</script>
</body>
</html>
""".encode()


def _script() -> str:
    if not _SCRIPT.is_file():
        raise Unavailable("The pages have not been built, and an export must be whole.")
    # An HTML parser would act on these even within a string.
    return re.sub(r"<(?=/script|!--)", r"\\x3c", _SCRIPT.read_text(encoding="utf-8"), flags=re.IGNORECASE)
