"""What a worker process does for a report. Its arguments and results are cheap to pickle."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic_core import to_json

from vampir_common.contracts.refusals import Refusal
from vampir_common.contracts.report import Report
from vampir_common.contracts.room.senders import Sender
from vampir_common.errors import Refuse
from vampir_common.games.manifest import BaseManifest
from vampir_common.games.registry import Registry
from vampir_common.games.reporting import Words
from vampir_common.languages import Language
from vampir_gateway.reports.evening import TEXTS, report_of
from vampir_gateway.reports.files import day_of
from vampir_gateway.reports.replay import replayed
from vampir_gateway.reports.workbook import Workbook


class Job(NamedTuple):
    manifests: Sequence[BaseManifest]
    commits: list[bytes]
    reader: Sender
    language: Language


def page_json(job: Job) -> bytes:
    report = _report(job)
    for tables in (report["evening"], *(game["tables"] for game in report["games"])):
        tables[:] = [table for table in tables if "only" not in table]
    return to_json(report)


def workbook(job: Job, logo: bytes | None = None, utc_offset: int = 0) -> tuple[bytes, str]:
    """With its title."""
    report, words = _report(job), Words(TEXTS, job.language)
    book, day = Workbook(report["title"]), day_of(report["at"], job.language, utc_offset)
    summary = (words["summary"], [words.fact("date", day), *report["facts"]])
    parts = [summary, *((one["title"], one["facts"]) for one in report["games"])]
    book.add_summary(words["summary"], parts, logo)
    for table in report["evening"]:
        book.add_table(table["title"], table)
    for number, game in enumerate(report["games"], start=1):
        for table in game["tables"]:
            book.add_table(f"{number}. {table['title']}", table)
    return book.finished(), f"{report['title']} {day}"


def _report(job: Job) -> Report:
    games = Registry(job.manifests)
    past = replayed(map(games.commit.model_validate_json, job.commits))
    # The journal has the last word: the directory may not yet know of a dismissal.
    if not past.room.hosts.runs(job.reader):
        raise Refuse(Refusal.NOT_ALLOWED)
    if report := report_of(past, games, job.language):
        return report
    raise Refuse(Refusal.NO_FINISHED_GAME)
