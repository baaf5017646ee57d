"""The languages of the server's own few texts: exports, and what an import quotes."""

from typing import Literal

Language = Literal["tr", "en", "de"]

CSV_SEPARATORS: dict[Language, str] = {"tr": ";", "en": ",", "de": ";"}
"""What Excel expects where the language is spoken."""
