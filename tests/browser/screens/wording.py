"""What the workplace wording bars, and every text in the pages' source that it can show."""

import json
import re
import subprocess
from pathlib import Path

_WEB = Path(__file__).parents[3] / "web"

BARRED = re.compile(
    r"""\b(
        fahişe\w* | deli(ler|ce)?(ye|yi|yle|nin|ydi|dir|lik|de|den)? | delir\w+
        | as(ıl\B|tı|ma|ar|aca|alım|mı|sın|ıp|ıyor|abil)\w* | ip(i|e|te|ten|in|le)?
        | darağ\w+ | idam\w* | urgan\w* | cellat\w* | linç\w*
        | escorts? | fool\w* | mad(ness|man)? | crazy | insane
        | hang(s|ed|ing|ings|man)? | hung | ropes? | noose | gallows | scaffold | lynch\w*
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)

_TEXTS = """
import { readFileSync } from "node:fs";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { parseAst } from "vite";

const found = [];
function walk(node, file) {
    if (!node || typeof node !== "object" || node.type === "TSLiteralType") return;
    const text = node.type === "TemplateElement" ? node.value.cooked : node.value;
    if (typeof text === "string") found.push([file, text, node.type === "JSXText"]);
    for (const child of Object.values(node)) walk(child, file);
}
function read(elements, file) {
    for (const element of elements) {
        const { value, options = {}, children = [] } = element;
        if (isLiteralElement(element)) found.push([file, value, true]);
        const shown = value === "wording" ? [options.workplace ?? options.other] : Object.values(options);
        read([...children, ...shown.flatMap((option) => option.value)], file);
    }
}
const messages = (tree) => (typeof tree === "string" ? [tree] : Object.values(tree).flatMap(messages));
for (const file of process.argv.slice(1)) {
    const [source, lang] = [readFileSync(file, "utf8"), file.split(".").pop()];
    if (lang === "json") read(messages(JSON.parse(source)).flatMap((one) => parse(one)), file);
    else walk(parseAst(source, { lang }), file);
}
console.log(JSON.stringify(found));
"""
_IDENTIFIER = re.compile(r"[a-z_]+|[a-z]\w*(\.\w+)+|\.\.?/[\w./]+")


def barred_in(text):
    return [found.group() for found in BARRED.finditer(text)]


def workplace_texts():
    """Each string with its file, but for the classic half of a message, and ids, keys and paths."""
    files = [file.relative_to(_WEB) for kind in ("*.ts*", "*.json") for file in _WEB.glob(f"src/**/{kind}")]
    found = json.loads(
        subprocess.check_output(["node", "--input-type=module", "--eval", _TEXTS, *files], cwd=_WEB)
    )
    return [(file, text) for file, text, worded in found if worded or not _IDENTIFIER.fullmatch(text)]
