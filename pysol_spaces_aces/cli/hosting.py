"""The commands that deal with a PySolFC: install, uninstall and play."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path

from ..hosts import HostError, install, launch, locate
from ..hosts.bundle import LOADER
from ..notation.game_text import format_game
from ..plugin.identity import GAME_ID, MENU_PATH
from . import arguments
from .terminal import complain

_FOLDER_HELP = "this plugins folder, instead of every PySolFC profile found"


def add_commands(commands: arguments.Subparsers) -> None:
    parser = arguments.add_command(commands, run_play)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("file", metavar="FILE", nargs="?", help="a board or a game to open, or -")
    what.add_argument("--deal", metavar="N", help="the deal number to open")
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--pysolfc", type=arguments.path, metavar="PATH", help="this PySolFC program or folder"
    )
    which.add_argument(
        "--get-pysolfc",
        action="store_true",
        help="if none here can run the game, fetch Debian's into your cache (needs no root)",
    )

    where = arguments.add_command(commands, run_install).add_mutually_exclusive_group()
    where.add_argument("--plugins-dir", type=arguments.path, metavar="DIR", help=_FOLDER_HELP)
    where.add_argument(
        "--zip",
        type=arguments.path,
        metavar="FILE",
        help="write an archive to unpack into a plugins folder",
    )

    parser = arguments.add_command(commands, run_uninstall)
    parser.add_argument("--plugins-dir", type=arguments.path, metavar="DIR", help=_FOLDER_HELP)


def run_play(options: argparse.Namespace) -> int:
    """Install the game if need be, and open PySolFC on it."""
    deal = options.deal
    text = None
    if options.file is not None and arguments.is_deal(options.file):
        deal = options.file
    elif options.file is not None:
        game = arguments.read_game(options.file)
        game.opening.replay(game.moves)
        text = format_game(game)
    number = None if deal is None else arguments.read_deal(deal)
    host = launch.choose_host(options.pysolfc, options.get_pysolfc, complain)
    for folder in host.plugins:
        if install.install(folder):
            print(f"Installed in {folder}", flush=True)
        _mention_copy(folder)
    held = launch.held_game(host)
    if held and (held != GAME_ID or number or text):
        complain(
            "PySolFC opens the game that you left with 'Hold and quit' instead, so that it is "
            "not lost. Finish or save that game, quit in the usual way, and run this again."
        )
        text = None
    return launch.run(host, number, text)


def run_install(options: argparse.Namespace) -> int:
    """Copy the game into PySolFC, or upgrade it there."""

    def install_in(folder: Path) -> None:
        if install.install(folder):
            print(f"Installed in {folder}")
        elif LOADER in install.copied(folder):
            print(f"Nothing installed in {folder}")
        else:
            print(f"Already up to date in {folder}")
        _mention_copy(folder)

    if options.zip:
        install.write_zip(options.zip)
        print(f"Wrote {options.zip}. Unpack it into PySolFC's plugins folder:")
        print("  Windows  %APPDATA%\\PySolFC\\plugins\n  macOS    ~/.PySolFC/plugins")
    else:
        _in_each(_folders(options), install_in)
    print(f"Then, in a newly started PySolFC: {MENU_PATH}")
    return 0


def run_uninstall(options: argparse.Namespace) -> int:
    """Remove the game from PySolFC. Saves, statistics and settings stay."""

    def remove_from(folder: Path) -> None:
        print(f"{'Removed from' if install.uninstall(folder) else 'Not installed in'} {folder}")
        _mention_copy(folder)

    _in_each(_folders(options), remove_from)
    return 0


def _mention_copy(folder: Path) -> None:
    if names := install.copied(folder):
        use = "PySolFC runs that copy" if len(names) > 1 else "Alone, that does nothing"
        print(f"Left alone in {folder}, as copied there by hand: {' and '.join(names)}.")
        print(f"{use}. To be rid of it, delete it there.", flush=True)


def _folders(options: argparse.Namespace) -> list[Path]:
    return [options.plugins_dir.absolute()] if options.plugins_dir else locate.plugin_folders()


def _in_each(folders: Iterable[Path], act: Callable[[Path], None]) -> None:
    """Act on each folder. One profile's trouble does not keep the others from being served."""
    troubles = []
    for folder in folders:
        try:
            act(folder)
        except HostError as error:
            troubles.append(str(error))
        except OSError as error:
            troubles.append(f"cannot change {error.filename or folder}: {error.strerror}")
    if troubles:
        raise HostError("; ".join(troubles))
