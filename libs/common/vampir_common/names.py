"""People's names: which are fit to show, which are the same, and their order."""

import re
import unicodedata

import precis_i18n

from vampir_common.contracts.refusals import Refusal

MAX_LENGTH = 24

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_PLAIN = re.compile("[ -~ÇĞİÖŞÜçğıöşüÄäß]+")
"""Most names, which the profile allows, and takes longer over than the rest of a join."""
_EMOJI_GLUE = re.compile("\ufe0f|(?<=[^\\w\\s])\u200d(?=[^\\w\\s])")
_BRAILLE_BLANK = "\u2800"
_DOTS = str.maketrans("İı", "ii")
_LOOKALIKES = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo"
)
_TURKISH_LOWER = str.maketrans("Iİ", "ıi")
_ALPHABET = str.maketrans(
    {letter: 0x100 + place for place, letter in enumerate("abcçdefgğhıijklmnoöpqrsştuüvwxyz")}
)
_NUMBER = re.compile("[0-9]+")
_FOREIGN_LETTER = re.compile("[^ -~çğıöşü]")


def tidy(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def fault_in(name: str) -> Refusal | None:
    """Why a tidied name cannot be shown to a room."""
    if len(name) > MAX_LENGTH:
        return Refusal.NAME_TOO_LONG
    if not any(char.isalnum() for char in name):
        return Refusal.NAME_BLANK
    if _PLAIN.fullmatch(name):
        return None
    try:
        _NICKNAME.enforce(_EMOJI_GLUE.sub("", name))
    except UnicodeEncodeError:
        return Refusal.NAME_INVISIBLE
    return Refusal.NAME_INVISIBLE if _BRAILLE_BLANK in name else None


def identity(name: str) -> str:
    """Equal for names that a room would take for one: İSMAİL and ismail, or a Latin and a Cyrillic A."""
    plain = unicodedata.normalize("NFKC", _EMOJI_GLUE.sub("", tidy(name)))
    folded = plain.translate(_LOOKALIKES).translate(_DOTS).casefold().translate(_LOOKALIKES)
    return unicodedata.normalize("NFKC", folded.replace("i\u0307", "i"))


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key for the Turkish alphabet, with numbers by value."""
    padded = _NUMBER.sub(lambda digits: digits[0].zfill(MAX_LENGTH), name.translate(_TURKISH_LOWER).lower())
    plain = _FOREIGN_LETTER.sub(lambda letter: unicodedata.normalize("NFKD", letter[0])[0], padded)
    return plain.translate(_ALPHABET), name


def searchable(name: str) -> str:
    """Without diacritics too, so that isil finds Işıl."""
    return "".join(
        char for char in unicodedata.normalize("NFKD", identity(name)) if not unicodedata.combining(char)
    )
