"""Solve a range of deals into a results file that survives being killed.

New deals are appended in order, so a kill can only tear the last line. A second
pass must replace lines instead: it appends to a journal beside the file, which is
folded in by rewriting the file in one step. Every run starts with that rewrite.
"""

from __future__ import annotations

import contextlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from tqdm import tqdm

from ...deals import deal
from ...errors import NotationError, SpacesAcesError
from ...files import replacing
from ...solver.search import solve
from ...verdict import Verdict
from ..interval import Counts
from ..workers import map_in_order
from .storage import Surveyed, is_blank, is_packed, parse_record, text_lines

_LINE_START = '{"deal": 0, "verdict": "'


def survey(deals: range, out: Path, positions: int, jobs: int) -> Counts:
    """Bring the file up to date for these deals and this budget; count their verdicts."""
    out = out.resolve()
    if not out.parent.is_dir():
        raise SpacesAcesError(f"there is no folder {out.parent}")
    if out.exists() and (not out.is_file() or is_packed(out)):
        raise SpacesAcesError(f"{out} is not a plain results file; name another with --out")
    journal = out.with_name(out.name + ".retries")

    def unknowns() -> Iterator[int]:
        for record in _records(out):
            spent = record.verdict is not Verdict.UNKNOWN or record.positions >= positions
            if record.deal in deals and not spent:
                yield record.deal

    with _locked(out):
        _tidy(out, journal)
        missing = _missing(deals, (record.deal for record in _records(out)))
        done = len(deals) - sum(map(len, missing))
        with tqdm(total=len(deals), initial=done, unit="deal", disable=None) as bar:
            for _ in _solve_into(out, (n for span in missing for n in span), positions, jobs):
                bar.update()
        if retries := sum(1 for _ in unknowns()):
            solved = _solve_into(journal, unknowns(), positions, jobs)
            for _ in tqdm(solved, "second pass", retries, unit="deal", disable=None):
                pass
            _tidy(out, journal)
        return Counts.of(Counter(r.verdict for r in _records(out) if r.deal in deals))


def solve_deal(number: int, positions: int) -> Surveyed:
    return Surveyed.of(number, solve(deal(number), positions=positions))


def _solve_into(path: Path, numbers: Iterable[int], positions: int, jobs: int) -> Iterator[None]:
    for record in map_in_order(partial(solve_deal, positions=positions), numbers, jobs):
        try:
            with open(path, "ab") as file:
                file.write(record.encode())
        except OSError as error:  # a full disk names no file by itself
            raise OSError(error.errno, error.strerror, str(path)) from None
        yield


@contextlib.contextmanager
def _locked(out: Path) -> Iterator[None]:
    path = out.with_name(out.name + ".lock")
    try:
        lock = FileLock(path).acquire(timeout=0)
    except Timeout:
        raise SpacesAcesError(f"another survey is writing to {out}") from None
    with lock:
        try:
            yield
        finally:
            with contextlib.suppress(OSError):
                path.unlink()


def _entries(path: Path) -> Iterator[tuple[str, Surveyed | None]]:
    """Each line with its record, if it has one, but for a last line that a kill tore."""
    if not path.exists():
        return
    for where, line in text_lines(path):
        try:
            yield line, None if is_blank(line) else parse_record(line)
        except NotationError as error:
            if not _is_torn(line.rstrip("\0")):
                raise NotationError(f"{where}: {error}; mend or delete that line") from None


def _is_torn(line: str) -> bool:
    """Whether a line starts as we write them, and holds no whole object."""
    shape = re.sub(r"\d+", "0", line)[: len(_LINE_START)]
    return _LINE_START.startswith(shape) and not line.endswith("\n") and "}" not in line


def _records(path: Path) -> Iterator[Surveyed]:
    return (record for _, record in _entries(path) if record)


def _tidy(out: Path, journal: Path) -> None:
    """Rewrite the file as UTF-8 with whole lines, and with the journal's results in place."""
    retries = _records(journal)
    retry = next(retries, None)
    with replacing(out) as file:
        for line, record in _entries(out):
            if record and retry and record.deal == retry.deal:  # both are in the same order
                better = retry
                retry = next(retries, None)
                if record.verdict is Verdict.UNKNOWN:
                    file.write(better.encode())
                    continue
            file.write(line.rstrip("\n").encode() + b"\n")
    journal.unlink(missing_ok=True)


def _missing(deals: range, done: Iterable[int]) -> list[range]:
    """What is left of a range, as ranges: a few, however many deals are done."""
    numbers = sorted({number for number in done if number in deals})
    bounds = zip([deals.start - 1, *numbers], [*numbers, deals.stop])
    return [range(before + 1, after) for before, after in bounds if after - before > 1]
