"""A spreadsheet's bytes in; all of its questions, or what is wrong with it, out."""

from vampir_quiz.contracts.reading import Encoding, KeyReading
from vampir_quiz.contracts.sets import Cause, Imported, ImportOptions
from vampir_quiz.importing.cells import Sheet, Unfit
from vampir_quiz.importing.sheet import read_sheet
from vampir_quiz.importing.text_file import encoding_of, text_sheet

LARGEST_FILE = 8 * 1024 * 1024

_OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": ".xls", b"%PDF": ".pdf", b"{\\rtf": ".rtf"}


def imported(file: bytes, keys: KeyReading | None = None, encoding: Encoding | None = None) -> Imported:
    """The format is told by the content, since names are often wrong."""
    read_as = None
    try:
        _refuse_unreadable(file)
        if file.startswith(b"PK\x03\x04"):
            return _only_filled(_workbook(file), keys)
        read_as = encoding or encoding_of(file)
        return _only_filled([text_sheet(file, read_as)], keys).model_copy(update={"encoding": read_as})
    except Unfit as unfit:
        return Imported(questions=[], faults=[unfit.fault], encoding=read_as)


def imported_json(file: bytes, options: ImportOptions) -> bytes:
    return imported(file, options.keys, options.encoding).model_dump_json().encode()


def _refuse_unreadable(file: bytes) -> None:
    if len(file) > LARGEST_FILE:
        raise Unfit("too_large", limit=LARGEST_FILE)
    for signature, suffix in _OTHER_FORMATS.items():
        if file.startswith(signature):
            raise Unfit("other_format", found=suffix)


def _workbook(file: bytes) -> list[Sheet]:
    # Only now: openpyxl takes longer to import than a file takes to read.
    from vampir_quiz.importing.workbook import workbook_sheets

    return workbook_sheets(file)


def _only_filled(sheets: list[Sheet], keys: KeyReading | None) -> Imported:
    """Sheets of notes, and blank templates, give way to the one with questions."""
    reads = {sheet.name: read_sheet(sheet, keys) for sheet in sheets}
    headed = {name: read for name, read in reads.items() if not _says(read, "no_header")}
    filled = {name: read for name, read in headed.items() if not _says(read, "no_questions")}
    if not filled:
        raise Unfit("no_questions" if headed else "no_header")
    if len(filled) > 1:
        raise Unfit("several_sheets", found=", ".join(filled))
    [(name, read)] = filled.items()
    named = {"sheet": name} if len(sheets) > 1 else {}
    return Imported(
        questions=read.questions, faults=[fault.model_copy(update=named) for fault in read.faults]
    )


def _says(read: Imported, cause: Cause) -> bool:
    return any(fault.cause == cause for fault in read.faults)
