"""A file's bytes in; its questions, or what is wrong with it, out. Every format is read as a table."""

import gc
from collections import Counter
from dataclasses import replace

from vampir_quiz.contracts.imports import Cause, Change, Imported, ImportOptions
from vampir_quiz.contracts.sets import MOST_IN_SET
from vampir_quiz.importing.aiken import aiken_sheet
from vampir_quiz.importing.cells import Sheet, Unfit
from vampir_quiz.importing.gift import gift_sheet
from vampir_quiz.importing.json_file import json_sheet
from vampir_quiz.importing.sheet import read_sheet
from vampir_quiz.importing.text_file import decoded, encoding_of, has_header, text_sheet

LARGEST_FILE = 8 * 1024 * 1024
MOST_FAULTS = 20

_OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": ".xls", b"%PDF": ".pdf", b"{\\rtf": ".rtf", b"<?xml": ".xml"}
_NOTHING_SAID = ImportOptions()


def imported(file: bytes, options: ImportOptions = _NOTHING_SAID) -> Imported:
    """The format is told by the content, since names are often wrong."""
    encoding = None
    try:
        _refuse_unreadable(file)
        if file.startswith(b"PK\x03\x04"):
            read = _workbook(file, options)
        else:
            encoding = options.encoding or encoding_of(file)
            read = read_sheet(_text_sheet(decoded(file, encoding)), options)
    except Unfit as unfit:
        read = Imported(faults=[unfit.fault])
    faults = [one.fault for one in read.flagged if not options.partial or one.fault.readings]
    refused = (
        {"questions": [], "flagged": [], "changes": {}, "faults": faults[:MOST_FAULTS]} if faults else {}
    )
    return read.model_copy(update={"encoding": encoding, **refused})


def imported_json(file: bytes, options: ImportOptions) -> bytes:
    """For the worker. A bank makes many objects and few cycles, so collecting meanwhile is time lost."""
    gc.disable()
    try:
        return imported(file, options).model_dump_json().encode()
    finally:
        gc.enable()


def _refuse_unreadable(file: bytes) -> None:
    if len(file) > LARGEST_FILE:
        raise Unfit("too_large", limit=LARGEST_FILE)
    for signature, suffix in _OTHER_FORMATS.items():
        if file.startswith(signature):
            raise Unfit("other_format", found=suffix)


def _text_sheet(text: str) -> Sheet:
    """A table's cells may hold anything, so its header outweighs the signs of Aiken and GIFT."""
    prose = json_sheet(text) or (None if has_header(text) else aiken_sheet(text) or gift_sheet(text))
    return prose or text_sheet(text)


def _workbook(file: bytes, options: ImportOptions) -> Imported:
    """Sheets of notes, and blank templates, give way to those with questions."""
    # Only now: openpyxl takes longer to import than a file takes to read.
    from vampir_quiz.importing.workbook import workbook_sheets

    sheets = workbook_sheets(file)
    wanted = [sheet for sheet in sheets if options.sheet in (None, "*", sheet.name)]
    reads = {one.name: read_sheet(one if sheets[1:] else replace(one, name=""), options) for one in wanted}
    headed = {name: read for name, read in reads.items() if not _says(read, "no_header")}
    filled = {name: read for name, read in headed.items() if not _says(read, "no_questions")}
    tables = {name: read for name, read in reads.items() if read.sample}
    found = filled or headed or tables
    if not found:
        raise Unfit("no_header")
    if len(found) > 1 and options.sheet != "*" and (filled or not headed):
        return Imported(faults=[Unfit("several_sheets", found=", ".join(found)).fault], sheets=[*found])
    return _joined([*found.values()])


def _joined(reads: list[Imported]) -> Imported:
    if refused := next((read for read in reads if read.faults), None):
        return refused
    joined = reads[0]
    for read in reads[1:]:
        later = [one.model_copy(update={"place": one.place + len(joined.questions)}) for one in read.flagged]
        joined = joined.model_copy(
            update={
                "questions": joined.questions + read.questions,
                "flagged": joined.flagged + later,
                "changes": dict(Counter[Change](joined.changes) + Counter(read.changes)),
            }
        )
    if len(joined.questions) + len(joined.flagged) > MOST_IN_SET:
        raise Unfit("too_many_questions", limit=MOST_IN_SET)
    return joined


def _says(read: Imported, cause: Cause) -> bool:
    return any(fault.cause == cause for fault in read.faults)
