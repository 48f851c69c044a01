"""Game text is read right or refused."""

import re
import textwrap
from random import Random

import pytest
from helpers import GAMES, board_of, moves_of, size

from pysol_spaces_aces import Move, SpacesAcesError, deal, parse_card, solve
from pysol_spaces_aces.notation.game_text import Game, format_game, parse_game
from pysol_spaces_aces.notation.moves import format_line

MOVES = (Move(parse_card("9S"), 1, 14), Move(parse_card("5H"), 3, 5))
LIST = "9S 1 14, 5H 3 5"
OPENINGS = ["deal 1", "Spaces and Aces, deal #ms1", "# Deal no. 1", "**Deal:** 1", str(deal(1))]


@pytest.mark.parametrize("opening", OPENINGS, ids=range(len(OPENINGS)))
@pytest.mark.parametrize(
    "moves",
    [
        LIST,
        f"Moves played: {LIST}",
        f"Moves: {LIST}.",
        f"**Moves played (2)**: {LIST}",
        f"## Moves\n\n{LIST}",
        f"2 moves: {LIST}\n\nThanks, Sam",
        f"Moves played (2):\n{LIST}\nWas 9S the mistake?",
        "1. 9♠ 1 14\n2. 5♥ 3 5",
        "- 9s,1,14\n- 5h,3,5  # KS 2 10 would do too",
        "| 1 | 9S | 1 | 14 |\n| 2 | 5H | 3 | 5 |",
        '[["9S", 1, 14], ["5H", 3, 5]]',
        "9S r1c14, then 5H to row 3, column 5",
        format_line(deal(1), MOVES),
    ],
    ids=lambda text: text[:12],
)
def test_moves_are_found_by_what_they_are(opening, moves):
    assert parse_game(f"{opening}\n{moves}") == (deal(1), MOVES)


@pytest.mark.parametrize(
    "number", ["617", "1,000", "1 000", "#00,012", "ms32000", "99L", "1.000.000"]
)
def test_deal_numbers_are_read_as_the_deal_command_reads_them(number):
    assert parse_game(f"deal {number}") == (deal(number), ())
    assert parse_game(f"deal {number} Moves played (2): {LIST}") == (deal(number), MOVES)


@pytest.mark.parametrize(
    "text, cause",
    [
        (f"deal 1 (harder than deal 2)\n{LIST}", "deal 1 and deal 2"),
        (f"deal 285351\n> 544938\nMoves: {LIST}", "not one deal number"),
        ("deal 1000 39 tries", "not one deal number"),
        ("deal 1e5", "not one deal number"),
        ("deal 1-10", "'1-10' is not one deal number"),
        ("deal 1-1000", "not one deal number"),
        ("deal 1.5", "not one deal number"),
        ("deal 1 2", "not one deal number"),
        ("deal 0", "no deal 0"),
        (f"deal 1\nMoves (1): {LIST}", "counts 1 move, but more"),
        (f"deal 1\nMoves (3): {LIST}", "move 3 of 3: the text ends"),
        (f"deal 1\nMoves played [3 moves]: {LIST}", "move 3 of 3"),
        ("deal 1\nMoves: 9X 1 14, 5H 3 5", "'9X 1 14' is not a move"),
        ("deal 1\n9X 1 14, 5H 3 5", "'9X 1 14' is not a move"),
        ("deal 1 Moves: TX\n> 2 3.", "'TX' is not a move"),
        ("deal 1\n9S 114, 5H 3 5", "'9S 114' is not a move"),
        ("deal 1\n9S 1 14, 5H 3", "'5H 3' is not a move"),
        ("deal 1\n9S 1 14, undo, 5H 3 5", "move 2: 'undo'"),
        ("deal 1\n9S after 5S", "is not a move"),
        (f"{deal(1)}\n1. 9S after 5S", "is not a move"),
        (f"{deal(1)}\nS9 1 14", "is not a move"),
        (f"{deal(1)}\nnine of spades 1 14", "is not a move"),
        (f"{deal(1)}\nMoves: 9S", "is not a move"),
        (LIST, "no deal number and no board"),
        ("deal 28\nMoves played (1):" + ">" * 60_000, "move 1 of 1"),
    ],
    ids=lambda text: text[-14:],
)
def test_what_has_no_single_reading_is_refused(text, cause):
    with pytest.raises(SpacesAcesError, match=re.escape(cause)):
        parse_game(text)


def test_a_whole_line_as_solve_prints_it():
    line = solve(deal(1)).line
    for opening in OPENINGS:
        assert parse_game(f"{opening}\n{format_line(deal(1), line)}") == (deal(1), line)


def test_a_board_in_any_spelling_counts_before_a_deal_number():
    suit_first = re.sub(r"(\w)(\w)", r"\2\1", str(deal(1)))
    assert parse_game(f"Harder than deal 2\n{suit_first}\n{LIST}") == (deal(1), MOVES)


def rewrap(text, dice):
    return textwrap.fill(text, dice.randrange(24, 200))


def edit(pattern, *replacements):
    return lambda text, dice: re.sub(pattern, dice.choice(replacements), text)


def mistype(text, dice):
    """One card is no card any more, or has lost a number."""
    move = dice.choice(list(re.finditer(r"\b\w[CSHD] \d \d+", text)) or [None])
    broken = move and dice.choice([f"{move[0][0]}X{move[0][2:]}", move[0][:4], move[0][:2]])
    return text[: move.start()] + broken + text[move.end() :] if move else text


EDITS = [
    rewrap,
    mistype,
    edit(r"(?m)^", "> ", ">> ", "    "),
    edit(r" \(\d+\)", ""),
    edit(r"Moves played( \(\d+\))?:", "", "Moves:", r"**Moves played\1**:", "My moves"),
    edit(r", ", "\n", "; ", " "),
    edit(r"\n", "\r\n", "\n\n"),
    edit(r"\A", "Hi Kim,\nno moves left!\n", "```\n"),
    edit(r"\Z", "\n-- \nSam, room 12", "\n```"),
]


def test_an_edited_game_is_the_same_game_or_an_error():
    dice = Random(0)
    read = 0
    count = size(400, 5000)
    for _ in range(count):
        entry = dice.choice(GAMES)
        game = Game(board_of(entry), moves_of(entry)[: dice.choice([0, 1, 2, 9, 40])])
        text = format_game(game, dice.choice([entry["deal"], None]))
        for change in dice.sample(EDITS, dice.randint(1, 4)):
            text = change(text, dice)
        try:
            assert parse_game(text) == game, text
            read += 1
        except SpacesAcesError:
            pass
    assert read > count * 0.6
