"""A workbook's dates, and the workbook as a download."""

import re
from datetime import datetime
from urllib.parse import quote

from fastapi import Response

from vampir_common import names
from vampir_common.contracts.base import Millis
from vampir_common.languages import Language

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_DAYS: dict[Language, str] = {"tr": "%d.%m.%Y", "en": "%Y-%m-%d", "de": "%d.%m.%Y"}


def day_of(at: Millis, language: Language) -> str:
    """In the server's own zone."""
    return datetime.fromtimestamp(at / 1000).strftime(_DAYS[language])


def workbook_response(workbook: bytes, title: str) -> Response:
    name = "-".join(re.findall(r"\w+", title)) or "vampir"
    plain = re.sub(r"[^a-z0-9-]", "_", names.searchable(name))
    disposition = f"attachment; filename={plain}.xlsx; filename*=UTF-8''{quote(name)}.xlsx"
    return Response(workbook, media_type=XLSX, headers={"Content-Disposition": disposition})
