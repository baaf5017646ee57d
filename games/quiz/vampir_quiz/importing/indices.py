"""Superscripts and subscripts, which a workbook holds as formatting and a question as characters."""

import re
from xml.etree.ElementTree import tostring

from defusedxml.ElementTree import fromstring

_FORMS = {
    "superscript": ("0123456789+-−=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"),
    "subscript": ("0123456789+-−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"),
}
_MARKS = {"superscript": "^", "subscript": "_"}
_ALREADY_SMALL = " ®©™°ºª'′*"


def with_indices(part: bytes) -> bytes:
    """Rewrites a part's XML, since read-only openpyxl drops the formatting of a sheet's inline strings."""
    if b"vertAlign" not in part:
        return part
    root = fromstring(part)
    for run in root.iterfind(".//{*}r"):
        align, text = run.find("{*}rPr/{*}vertAlign"), run.find("{*}t")
        if align is not None and text is not None and (way := align.get("val", "")) in _FORMS:
            text.text = as_index(text.text or "", way)
    rewritten: bytes = tostring(root)
    return rewritten


def as_index(text: str, way: str) -> str:
    """Unicode has no small form of many characters. Such an index is written as in `4^(1/2)`."""
    plain, small = _FORMS[way]
    if {*text} <= {*plain, *small, *_ALREADY_SMALL}:
        return text.translate(str.maketrans(plain, small))
    return re.sub(r"\S(?:.*\S)?", lambda index: f"{_MARKS[way]}({index[0]})", text)
