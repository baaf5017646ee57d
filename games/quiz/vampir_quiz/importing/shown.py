"""A cell as the spreadsheet showed it. A file holds only a number and a format code (ECMA-376, 18.8.31)."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from vampir_common.languages import Language
from vampir_quiz.importing.cells import Cell

MONTHS = {
    "tr": "Ocak Şubat Mart Nisan Mayıs Haziran Temmuz Ağustos Eylül Ekim Kasım Aralık",
    "en": "January February March April May June July August September October November December",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
}
_DAYS = {
    "tr": "Pazartesi Salı Çarşamba Perşembe Cuma Cumartesi Pazar",
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "de": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
}
_TRUTHS = {"tr": ("YANLIŞ", "DOĞRU"), "en": ("FALSE", "TRUE"), "de": ("FALSCH", "WAHR")}
_MARKS = {"tr": str.maketrans(",.", ".,"), "en": {}, "de": str.maketrans(",.", ".,")}
"""Turkish and German swap the decimal point and the thousands' comma."""
_LOCAL_DATES = {
    "mm-dd-yy": {"tr": "dd.mm.yyyy", "en": "yyyy-mm-dd", "de": "dd.mm.yyyy"},
    "m/d/yy h:mm": {"tr": "dd.mm.yyyy hh:mm", "en": "yyyy-mm-dd hh:mm", "de": "dd.mm.yyyy hh:mm"},
    "[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy": {
        "tr": "d mmmm yyyy dddd",
        "en": "dddd, d mmmm yyyy",
        "de": "dddd, d. mmmm yyyy",
    },
}
"""These codes stand for whatever the author's computer does, which the file does not say."""

_LITERAL = r'"[^"]*"|[\\_*].|\[[^\]]*\]'
_SECTION = re.compile(rf"(?:{_LITERAL}|[^;])+")
_NUMBER_PART = re.compile(
    rf"{_LITERAL}|(?P<digits>general|@|(?:[#0]+\\? )?[#?0]+/[#?\d]+|\.?[#0?][#0?,.]*(?:e[+-]0+)?)|.", re.I
)
_DATE_PART = re.compile(rf"(?P<unit>\[[hms]+\]|am/pm|y+|m+|d+|h+|s+(?:\.0+)?)|{_LITERAL}|.", re.I)


def shown(cell: Cell, language: Language) -> str:
    value = cell.value
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return _TRUTHS[language][value]
    code = _LOCAL_DATES.get(cell.format, {}).get(language, cell.format)
    sections = _SECTION.findall(code) or ["General"]
    if isinstance(value, int | float):
        return _number(value, sections, language)
    if code == "yyyy-mm-dd h:mm:ss" and isinstance(value, datetime) and value.time() == time():
        sections = ["yyyy-mm-dd"]  # What Python's libraries give a date with no format of its own.
    return _moment(value, sections[0], "tr" if "41F]" in code.upper() else language) or str(value)


def bare(cell: Cell, language: Language) -> str:
    """A number without its format, for a cell whose value counts and not its looks."""
    return shown(Cell(cell.value) if isinstance(cell.value, int | float) else cell, language)


def _number(value: float, sections: list[str], language: Language) -> str:
    signed = value < 0 and len(sections) > 1
    parts = list(_NUMBER_PART.finditer(sections[1] if signed else sections[0]))
    # Excel keeps 15 digits, which is what makes 0.1 + 0.2 show as 0.3.
    amount = abs(Decimal(f"{value:.15g}"))
    if sum(bool(part["digits"]) for part in parts) != 1:
        return _number(value, ["General"], language)
    amount *= 100 ** sum(part[0] == "%" for part in parts)
    pieces = (
        _digits(amount, part[0]).translate(_MARKS[language]) if part["digits"] else _literal(part[0])
        for part in parts
    )
    return ("-" if value < 0 and not signed else "") + "".join(pieces).strip()


def _digits(amount: Decimal, code: str) -> str:
    if code.lower() in ("general", "@") or code.endswith(","):
        return f"{amount.normalize():f}"
    if "/" in code:
        return _fraction(Fraction(amount), code)
    whole, _, decimals = code.upper().partition("E")[0].partition(".")
    if "E" in code.upper():
        return f"{float(amount):.{len(decimals)}E}"
    rounded = amount.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=400))
    before, _, after = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _fraction(amount: Fraction, code: str) -> str:
    below = code.partition("/")[2]
    parts = below.isdigit() and int(below)
    parts = parts or amount.limit_denominator(10 ** len(below) - 1).denominator
    count = round(amount * parts)
    whole, rest = divmod(count, parts) if " " in code else (0, count)
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)


def _moment(value: date | time | timedelta, code: str, language: Language) -> str:
    if isinstance(value, time):
        value = timedelta(
            hours=value.hour, minutes=value.minute, seconds=value.second + value.microsecond / 1e6
        )
    if isinstance(value, timedelta):
        moment, elapsed = datetime(1900, 1, 1) + abs(value), int(abs(value).total_seconds())
    else:
        moment, elapsed = value if isinstance(value, datetime) else datetime.combine(value, time()), 0
    parts = list(_DATE_PART.finditer(code if code != "General" else "yyyy-mm-dd"))
    units = [part[0].lower() for part in parts if part["unit"]]
    month, day = MONTHS[language].split()[moment.month - 1], _DAYS[language].split()[moment.weekday()]
    names = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    names["am/pm"] = "AM" if moment.hour < 12 else "PM"
    numbers = {"d": moment.day, "m": moment.month, "s": moment.second}
    numbers |= {"h": (moment.hour % 12 or 12) if "am/pm" in units else moment.hour}
    numbers |= {"[h": elapsed // 3600, "[m": elapsed // 60, "[s": elapsed}

    def worded(place: int, unit: str) -> str:
        if unit in names:
            return names[unit]
        if unit[0] == "y":
            return f"{moment.year:04}"[-2 if len(unit) <= 2 else 0 :]
        letters, point, decimals = unit.strip("[]").partition(".")
        # An m is minutes after hours or before seconds, and otherwise the month.
        before, after = ["", *units][place], [*units, ""][place + 1]
        minutes = unit[0] == "m" and ("h" in before or "s" in after)
        number = moment.minute if minutes else numbers[unit[: 2 if unit[0] == "[" else 1]]
        return f"{number:0{min(len(letters), 2)}}{point}" + f"{moment.microsecond:06}"[: len(decimals)]

    texts = (worded(place, unit) for place, unit in enumerate(units))
    return "".join(next(texts) if part["unit"] else _literal(part[0]) for part in parts).strip()


def _literal(code: str) -> str:
    if code.startswith("[$"):
        return code[2:-1].partition("-")[0]  # A currency, then a locale.
    if len(code) == 1:
        return code
    return {'"': code[1:-1], "\\": code[1]}.get(code[0], "")
