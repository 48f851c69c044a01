"""Merge survey results, checking every winning line by the rules."""

from __future__ import annotations

import lzma
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from ...board import Position
from ...deals import deal, loose_deal
from ...errors import NotationError, SpacesAcesError
from ...files import write_atomically
from ...verdict import Result, Verdict
from ..interval import Counts
from .storage import (
    Surveyed,
    from_letters,
    is_blank,
    is_packed,
    parse_record,
    text_lines,
    to_letters,
)

Merged = dict[int, Surveyed]
_PROOF_POSITIONS = 100_000_000
_LOOSE_POSITIONS = 3_000_000


def merge(paths: Sequence[Path]) -> Merged:
    """One record for each deal, in order, with winning lines replayed and packed."""
    merged: Merged = {}
    sources: dict[int, str] = {}
    lines = (entry for path in paths for entry in text_lines(path) if not is_blank(entry[1]))
    for where, line in tqdm(lines, "checking", unit=" deals", disable=None, leave=False, delay=1):
        try:
            record = _checked(parse_record(line))
        except SpacesAcesError as error:
            raise NotationError(f"{where}: {error}") from None
        earlier = merged.get(record.deal)
        if earlier and {earlier.verdict, record.verdict} == {Verdict.WINNABLE, Verdict.LOST}:
            raise NotationError(
                f"the results contradict each other: deal {record.deal} is {earlier.verdict} in "
                f"{sources[record.deal]}, but {record.verdict} in {where}"
            )
        if earlier is None or _worth(record) > _worth(earlier):
            merged[record.deal] = record
            sources[record.deal] = where
    if not merged:
        raise NotationError(f"there are no results in {', '.join(map(str, paths))}")
    return dict(sorted(merged.items()))


def _worth(record: Surveyed) -> tuple[bool, int]:
    """Rank two records of one deal: a verdict beats none, and more effort beats less."""
    unknown = record.verdict is Verdict.UNKNOWN
    return not unknown, record.positions if unknown else 0


def _checked(record: Surveyed) -> Surveyed:
    if record.verdict is not Verdict.WINNABLE:
        return record
    board = deal(record.deal)
    line = record.line or from_letters(board, record.letters)
    if not board.replay(line).is_won():
        raise NotationError(f"the moves of deal {record.deal} do not win it")
    return record._replace(line=(), letters=record.letters or to_letters(board, line))


def _search(
    numbers: list[int], opening: Callable[[int], Position], positions: int
) -> Iterator[tuple[int, Result]]:
    from ...solver.search import solve

    for number in tqdm(numbers, unit=" deals", disable=None, leave=False):
        yield number, solve(opening(number), positions=positions)


def prove(merged: Merged) -> None:
    for number, result in _search(_not_won(merged)[Verdict.LOST], deal, _PROOF_POSITIONS):
        if result.verdict is not Verdict.LOST:
            truth = "can be won" if result.line else "no proof of that was found"
            raise SpacesAcesError(f"deal {number} is called lost, but {truth}")


def with_loose_aces(merged: Merged) -> Merged:
    """The verdicts for game 381, where a player can place the Aces as our deal does.

    So only the deals not won in ours need a search. Each new line is replayed by the rules.
    """
    changed = {}
    numbers = [number for each in _not_won(merged).values() for number in each]
    for number, result in _search(numbers, loose_deal, _LOOSE_POSITIONS):
        assert not result.line or loose_deal(number).replay(result.line).is_won()
        changed[number] = Surveyed.of(number, result)
    return {**merged, **changed}


def pack(merged: Merged, path: Path) -> None:
    if path.exists() and not is_packed(path):
        raise SpacesAcesError(f"{path} exists and is not a packed file; name another")
    write_atomically(path, lzma.compress(b"".join(r.encode() for r in merged.values())))


def as_json(merged: Merged, listed: bool = False) -> dict[str, Any]:
    counts = _counts(merged)
    low, high = counts.interval()
    lists = {f"{verdict}_deals": deals for verdict, deals in _not_won(merged).items() if listed}
    return {**counts._asdict(), "low": low, "high": high, **lists}


def as_text(merged: Merged, listed: bool = False) -> str:
    counts = _counts(merged)
    low, high = counts.interval()
    lines = [f"Deals    {len(merged):>8}  from {min(merged)} to {max(merged)}"]
    for name, count in counts._asdict().items():
        lines.append(f"{name.title():8} {count:>8}  {count / len(merged):7.2%}")
    lines.append(f"Winnable: {counts.win_rate()} (95% interval {low:.3%} to {high:.3%})")
    if listed:
        for verdict, deals in _not_won(merged).items():
            numbers = textwrap.fill(" ".join(map(str, deals)), 100)
            lines.append(f"\n{verdict.value.title()} deals:\n{numbers or 'none'}")
    return "\n".join(lines)


def _counts(merged: Merged) -> Counts:
    return Counts.of(Counter(record.verdict for record in merged.values()))


def _not_won(merged: Merged) -> dict[Verdict, list[int]]:
    return {
        verdict: [number for number, record in merged.items() if record.verdict is verdict]
        for verdict in (Verdict.LOST, Verdict.UNKNOWN)
    }
