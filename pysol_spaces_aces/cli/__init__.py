"""The `spaces-aces` command. Each module here adds a group of subcommands."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Sequence

from .. import __version__
from ..errors import SpacesAcesError
from . import hosting, measuring, reviewing, solving
from .terminal import complain, discard

BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="spaces-aces",
        description="Play Spaces and Aces in PySolFC, and find out which deals can be won.",
        epilog="To start: spaces-aces play. For a command's options: spaces-aces COMMAND --help",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for group in (hosting, solving, reviewing, measuring):
        group.add_commands(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. A failure never gets that of a verdict."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller, who wants only the status
            setattr(sys, name, io.StringIO())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = build_parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
        return status
    except SpacesAcesError as error:
        cause = str(error)
    except BrokenPipeError:  # the reader, `head` for one, has seen enough
        discard(sys.stdout)
        return BROKEN_PIPE
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except MemoryError:
        cause = "out of memory"
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    except Exception as error:
        cause = f"internal error, please report it: {error!r}"
    complain(cause)  # out here, since the error held on to the memory
    try:
        sys.stdout.flush()
    except OSError:
        discard(sys.stdout)
    return BAD_INPUT
