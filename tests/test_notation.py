import json
import re
from random import Random

import pytest
from helpers import DATA, GAMES, MIDGAME, board_of, labelled, line_of, moves_of, size

from pysol_spaces_aces import NotationError, SpacesAcesError, deal, parse_board
from pysol_spaces_aces.notation.game_text import Game, format_game, parse_game
from pysol_spaces_aces.notation.moves import format_line
from pysol_spaces_aces.notation.transcript import moves_to_json, parse_line

TEXT = str(deal(1))
CSV = TEXT.replace("--", "").replace(" ", ",")
SYMBOLS = TEXT.translate(str.maketrans("CSHD", "♣♠♥♦"))
FORMS = {
    "lower case": TEXT.lower(),
    "tens": TEXT.replace("T", "10"),
    "symbols": SYMBOLS,
    "emoji": re.sub("([♣♠♥♦])", "\\1\ufe0f", SYMBOLS),
    "padded": TEXT.replace(" ", "   ").replace("\n", "  \n "),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "commas and spaces": TEXT.replace(" ", ", "),
    "csv": CSV,
    "quoted csv": '"' + CSV.replace(",", '","').replace("\n", '"\n"') + '"',
    "semicolons": CSV.replace(",", ";"),
    "tabs": CSV.replace(",", "\t"),
    "trailing commas": TEXT.replace(" ", ",").replace("\n", ",\n") + ",",
    "spreadsheet title": "Deal 1" + "," * 13 + "\n" + "," * 13 + "\n" + CSV,
    "dash": TEXT.replace("--", "-"),
    "dot": TEXT.replace("--", "."),
    "underscore": TEXT.replace("--", "_"),
    "long dash": TEXT.replace("--", "\u2013"),
    "crlf": TEXT.replace("\n", "\r\n") + "\r\n",
    "cr": TEXT.replace("\n", "\r"),
    "blank lines": "\n\n" + TEXT.replace("\n", "\n\n"),
    "comments": "# mine\n" + TEXT.replace("\n", " # KS KS\n"),
    "title": "Tuesday's game, stuck on the 2H\n" + TEXT,
    "row numbers": "\n".join(f"{n}: {row}" for n, row in enumerate(TEXT.splitlines(), 1)),
    "one line": TEXT.replace("\n", " "),
    "slashes": TEXT.replace("\n", " / "),
    "one to a line": TEXT.replace(" ", "\n"),
    "brackets": re.sub(r"\S+", r"[\g<0>]", TEXT).replace("--", "  "),
    "a word for a gap": TEXT.replace("--", "gap"),
    "xx": TEXT.replace("--", "XX"),
    "python": repr([[card and str(card) for card in row] for row in deal(1).rows]),
    "json on many lines": json.dumps([[c and str(c) for c in r] for r in deal(1).rows], indent=1),
    "json of strings": json.dumps({"rows": TEXT.splitlines()}),
    "names": "\n".join(", ".join(c.name if c else "" for c in row) for row in deal(1).rows),
    "box": "\n".join(
        f" │ {row} │" for row in TEXT.replace(" ", " │ ").replace("--", "  ").split("\n")
    ),
    "quoted mail": "> " + TEXT.replace("\n", "\n> "),
    "blank columns": TEXT.replace("--", "  "),
    "column numbers": " ".join(map(str, range(1, 15))) + "\n" + TEXT,
    "notes beside": TEXT.replace("\n", "   so far so good\n"),
}
WINDOWS_1252 = [
    TEXT.replace("--", "\u2013"),
    TEXT.replace("--", "\u2014\u2014"),
    TEXT.replace(" ", "\xa0"),
    TEXT.replace(" ", "\xa0 "),
    "Zo\xeb\u2019s game\n" + re.sub(r"\S+", "\u201c\\g<0>\u201d", TEXT),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("form", FORMS)
def test_boards_as_people_save_them(form, encoding):
    assert parse_board(FORMS[form].encode(encoding)) == deal(1)
    assert parse_game(FORMS[form].encode(encoding)) == (deal(1), ())


@pytest.mark.parametrize("text", WINDOWS_1252, ids=range(len(WINDOWS_1252)))
def test_boards_saved_as_windows_1252(text):
    assert parse_board(text.encode("cp1252")) == deal(1)


@pytest.mark.parametrize("spaces", [" ", " 2"])
def test_unreadable_bytes_that_could_be_spaces_or_gaps_are_not_guessed_at(spaces):
    text = TEXT.replace(spaces, spaces.replace(" ", "\xa0")).replace("--", "\u2013")
    with pytest.raises(NotationError, match="save the file as UTF-8"):
        parse_board(text.encode("cp1252"))


@pytest.mark.parametrize("path", sorted((DATA / "boards").iterdir()), ids=lambda path: path.name)
def test_boards_as_people_and_programs_write_them(path):
    if path.name.startswith("other-game"):
        with pytest.raises(SpacesAcesError, match="another game, such as Montana"):
            parse_board(path.read_bytes())
    else:
        assert parse_board(path.read_bytes()) == deal(1) == parse_game(path.read_bytes()).opening


@pytest.mark.parametrize("form", ["csv", "one line", "blank columns", "json on many lines"])
def test_the_same_board_twice_has_one_reading(form):
    text = f"{FORMS[form]}\n{FORMS[form]}"
    assert parse_board(text) == parse_game(text).opening == deal(1)


def test_the_same_cards_twice_with_other_gaps_are_refused():
    with pytest.raises(NotationError, match="more than one board"):
        parse_board(f"{TEXT}\n{TEXT.replace('5S --', '-- 5S')}")


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("aces", ["--", "in place", "anywhere"])
def test_json_rows_of_another_game_get_the_cause_that_plain_rows_get(indent, aces):
    cards = [str(card) for card in deal(1).cells if card]
    if aces == "--":
        cards = [aces if card[0] == "A" else card for card in cards]
    elif aces == "in place":
        others = iter([card for card in cards if card[0] != "A"])
        cards = [next(others) if i % 13 else "A" + "CSHD"[i // 13] for i in range(52)]
    rows = [cards[i : i + 13] for i in range(0, 52, 13)]
    causes = []
    for text in "\n".join(map(" ".join, rows)), json.dumps({"rows": rows}, indent=indent):
        with pytest.raises(SpacesAcesError) as caught:
            parse_board(text)
        causes.append(re.sub(r"line \d+", "", str(caught.value)))
    assert causes[0] == causes[1]


STYLES = [  # the start of a row, what separates cells, a gap, and the end of a row
    ("", " ", "--", ""),
    ("Row: ", " ", "*", " ok"),
    ("", ",", "", ""),
    ("7,", ",", "", ",,"),
    ("", "\t", "", ""),
    ("| ", " | ", "", " |"),
    ('["', '", "', "", '"],'),
    ("[", ", ", "null", "]"),
]


def written(rows, style):
    start, separator, gap, end = style
    return "\n".join(start + separator.join(str(c or gap) for c in row) + end for row in rows)


def damaged(rows, dice):
    row, other = dice.choice(rows), dice.choice(rows)
    at = dice.randrange(len(row))
    cards = [card for card in other if card]
    kind = dice.randrange(5)
    if kind == 0:
        del row[at]
    elif kind == 1:
        next(each for each in dice.sample(rows, 4) if None in each).remove(None)
    elif kind == 2:
        row.insert(at, dice.choice(cards))
    elif kind == 3:
        row[at] = dice.choice([card for card in [*cards, None] if card != row[at]])
    else:
        rows.remove(row)
    return rows


@pytest.mark.parametrize("style", STYLES)
def test_any_position_reads_in_any_style_and_a_damaged_one_is_refused(style):
    dice = Random(0)
    for entry in MIDGAME[:: size(5, 1)]:
        board = board_of(entry)
        assert parse_board(written(board.rows, style)) == board
        text = written(damaged(list(map(list, board.rows)), dice), style)
        with pytest.raises(SpacesAcesError):
            print(text, parse_board(text), sep="\n")


def test_a_shared_game_survives_a_mail_program_but_not_a_cut():
    entry = GAMES[0]
    game = Game(board_of(entry), moves_of(entry))
    for text in format_game(game), format_game(game, entry["deal"]):
        mailed = "Look:\r\n> " + text.replace(", ", ",\n").replace("\n", "\r\n> ") + "\r\nBye, 2 U"
        assert parse_game(text) == parse_game(mailed.encode("utf-16")) == game
        with pytest.raises(NotationError, match="move 79 of 79"):
            parse_game(text[:-6])


@pytest.mark.parametrize(
    "text, message",
    [
        (TEXT.replace(" --", ""), "line 1: 13 cells"),
        (TEXT + "\n" + str(deal(2)), "4 rows of cards, not 8"),
        ("", "empty"),
        ("hello", "no row of cards"),
        (TEXT.replace(" 9H", ""), "line 1: 13 cells, not 14: the row is too short"),
        (TEXT.replace("3H", "3H --"), "line 2: 15 cells"),
        ("Title\n" + TEXT.replace("QH", "QX"), "line 4, column 3: 'QX' is not a card"),
        (TEXT.replace("QH", "JD"), "row 3, column 3: duplicate JD, .* QH is missing"),
        (TEXT.replace("QH", "--"), "QH is missing"),
        (TEXT.replace("AD JD", "JD AD"), "Aces must be in column 1"),
        (TEXT.rpartition("\n")[0], "4 rows of cards, not 3"),
        (TEXT + " AS" * 2000, "over 2,000 cards"),
        (TEXT + "\ufdfa" * 20_000, "far too large"),
        (TEXT + " " * 65536, "over 64 KiB"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_board_gets_one_line_with_place_and_cause(text, message):
    with pytest.raises(SpacesAcesError, match=message) as caught:
        parse_board(text)
    assert "\n" not in str(caught.value)


def test_lines_survive_both_forms():
    entry = labelled("winnable")[0]
    board = board_of(entry)
    line = line_of(entry)
    forms = [
        f"Winnable in {len(line)} moves.\n{format_line(board, line)}",
        format_line(board, line, lambda card: f"\x1b[31m{card.symbol}\x1b[0m").lower(),
        json.dumps({"moves": moves_to_json(line)}, indent=2),
        json.dumps(moves_to_json(line)),
        f"# mine\n```json\n{json.dumps([[str(c), float(r), str(k)] for c, r, k in line])}\n```",
        "\r\n".join(f"{move.card},{move.row},{move.column}" for move in line),
    ]
    for text in forms:
        assert parse_line(text) == parse_line(text.encode("utf-16")) == line


@pytest.mark.parametrize(
    "text, message",
    [
        ("6S 1 14\n7S somewhere", "line 2"),
        ("1. 6X to row 1, column 14", "line 1: '6X to row 1' is not a move"),
        ("6X 1 14\n5H 3 5", "line 1: '6X 1 14' is not a move"),
        ("6S 114\n5H 3 5", "line 1: '6S 114' is not a move"),
        ("6S 1 14 5H 3 5", "line 1"),
        ('{"moves": [["6S", 1]]}', "move 1 is not of the form"),
        ('{"moves": [["6S", 1, 14]', "broken JSON"),
        ("Lost: the 2 of hearts can never reach its place.", "no moves"),
    ],
)
def test_bad_lines_are_refused(text, message):
    with pytest.raises(NotationError, match=message):
        parse_line(text)


@pytest.mark.parametrize("parse, clean", [(parse_board, TEXT), (parse_line, '[["6S", 1, 14]]')])
def test_mangled_input_raises_only_our_errors(parse, clean):
    dice = Random(0)
    refused = 0
    for _ in range(size(300, 1500)):
        data = bytearray(clean.encode())
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(data) + 1)
            data[at : at + dice.randint(0, 3)] = dice.randbytes(dice.randint(0, 3))
        try:
            parse(bytes(data))
        except SpacesAcesError:
            refused += 1
    assert refused > size(200, 1000)
