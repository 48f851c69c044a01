"""The commands that measure: survey, report, advice, gentle, benchmark and train.

Each imports its part of the lab when it runs, so the other commands start quickly.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
from collections.abc import Iterator

from ..errors import SpacesAcesError
from . import arguments
from .arguments import count, path

SURVEY_POSITIONS = 1_000_000
TRAINING_STEPS = 40_000
TRAINING_SEED = 1
_DEFAULT = " (default: %(default)s)"


def add_commands(commands: arguments.Subparsers) -> None:
    add = _add_range_command(arguments.add_command(commands, run_survey)).add_argument
    add("--out", type=path, required=True, metavar="FILE", help="results, as JSON Lines")
    budget = "the budget for each deal" + _DEFAULT
    add("--positions", type=count, default=SURVEY_POSITIONS, metavar="P", help=budget)

    add = arguments.add_command(commands, run_report).add_argument
    add("files", type=path, nargs="+", metavar="FILE", help="results of survey, or a packed file")
    add("--json", action="store_true", help="print one JSON object")
    add("--list", action="store_true", help="also list the lost and unknown deals")
    prove = "prove every loss again, or take each on trust"
    add("--prove", action=argparse.BooleanOptionalAction, default=True, help=prove)
    add("--game-381", action="store_true", help="search the lost deals with the Aces left loose")
    add("--pack", type=path, metavar="FILE.xz", help="write the merged results in compact form")
    add("--plot", type=path, metavar="FILE.png", help="draw the share decided against effort")

    _add_range_command(arguments.add_command(commands, run_advice))
    _add_range_command(arguments.add_command(commands, run_gentle))

    add = arguments.add_command(commands, run_benchmark).add_argument
    add("--deals", type=count, default=500, metavar="N", help="random deals to solve" + _DEFAULT)
    add("--midgame", type=path, metavar="FILE", help="also positions: JSON Lines with 'rows'")
    games = "instead, review these games: JSON Lines with 'rows' and 'moves', or a number to make"
    add("--games", metavar="FILE|N", help=games)
    add("--exercises", type=count, metavar="N", help="instead, make so many of each level")
    add("--plans", type=count, metavar="N", help="instead, find the advised lines of so many deals")
    add("--gentle", type=count, metavar="N", help="instead, play so many of the gentle deals")
    add("--losses", type=count, metavar="N", help="instead, review so many of the method's losses")
    seconds = "the budget for each position" + _DEFAULT
    add("--seconds", type=arguments.seconds, default=10.0, metavar="S", help=seconds)
    baseline = "positions of each set for the baseline" + _DEFAULT
    add("--baseline", type=arguments.whole, default=20, metavar="N", help=baseline)
    long = "the length of the long search for peak memory" + _DEFAULT
    add("--long", type=arguments.seconds, default=100.0, metavar="S", help=long)
    host = "measure the plugin inside this PySolFC instead (needs a display)"
    add("--pysolfc", type=path, metavar="PATH", help=host)

    add = arguments.add_command(commands, run_train).add_argument
    add("--out", type=path, required=True, metavar="FILE", help="where to write the weights")
    add("--steps", type=count, default=TRAINING_STEPS, metavar="N", help="updates" + _DEFAULT)
    add("--start", type=path, metavar="FILE", help="tune these weights instead of random ones")
    add("--seed", type=arguments.whole, default=TRAINING_SEED, help="random seed" + _DEFAULT)


def _add_range_command(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parser.add_argument("deals", type=arguments.deal_range, metavar="FIRST-LAST")
    parser.add_argument(
        "--jobs", type=count, default=cores or 1, metavar="J", help="processes (default: all cores)"
    )
    return parser


def run_survey(options: argparse.Namespace) -> int:
    """Solve a range of deals, resumably.

    Run it again to go on where it stopped. With a larger --positions it makes a second
    pass over only the unknowns.
    """
    from ..lab.survey.run import survey

    counts = survey(options.deals, options.out, options.positions, options.jobs)
    print(f"{options.out}: {counts.won} won, {counts.lost} lost, {counts.unknown} unknown")
    if counts.unknown:
        print(f"For a second pass over the unknowns, add --positions {10 * options.positions}")
    return 0


def run_report(options: argparse.Namespace) -> int:
    """Check and merge survey results, and state the win rate."""
    from ..lab.survey import report

    if options.plot:
        with _needing("plot"):
            from ..lab.survey.plot import plot_effort
    merged = report.merge(options.files)
    if options.prove:
        report.prove(merged)
    if options.pack:
        report.pack(merged, options.pack)
    if options.plot:
        plot_effort(list(merged.values()), options.plot)
    if options.game_381:
        merged = report.with_loose_aces(merged)
    if options.json:
        print(json.dumps(report.as_json(merged, options.list)))
    else:
        print(report.as_text(merged, options.list))
    return 0


def run_advice(options: argparse.Namespace) -> int:
    """Measure how often rules of thumb win, and each step of the method."""
    from ..lab.thumb.measure import measure_advice

    print(measure_advice(options.deals, options.jobs))
    return 0


def run_gentle(options: argparse.Namespace) -> int:
    """Print the deals of a range that belong in the list of gentle deals."""
    from ..lab.gentle import gentle_deals

    for number in gentle_deals(options.deals, options.jobs):
        print(number, flush=True)
    return 0


def run_benchmark(options: argparse.Namespace) -> int:
    """Measure the solver on one core, or the plugin inside a PySolFC."""
    from ..lab.benchmark import practice, reviews, solver, teaching, window

    if options.pysolfc:
        lines = window.benchmark_window(options.pysolfc, options.seconds)
    elif options.exercises:
        lines = practice.benchmark_practice(options.exercises)
    elif options.games:
        lines = reviews.benchmark_games(options.games, options.seconds)
    elif options.plans:
        lines = teaching.benchmark_plans(options.plans, options.seconds)
    elif options.gentle:
        lines = teaching.benchmark_gentle(options.gentle)
    elif options.losses:
        lines = teaching.benchmark_losses(options.losses, options.seconds)
    else:
        lines = solver.benchmark(
            options.deals, options.midgame, options.seconds, options.baseline, options.long
        )
    for line in lines:
        print(line, flush=True)
    return 0


def run_train(options: argparse.Namespace) -> int:
    """Learn the solver's weights by self-play."""
    with _needing("train"):
        from ..lab.train import train
    train(options.steps, options.seed, options.out, options.start)
    print(f"Wrote {options.out}")
    return 0


@contextlib.contextmanager
def _needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f"in the project's folder, run: pip install '.[{extra}]'"
        raise SpacesAcesError(f"this needs {error.name}; {remedy}") from None
