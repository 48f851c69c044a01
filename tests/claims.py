"""Reads the coach's sentences as a player would, and tests each on the table.

Like `checker` it imports nothing of the product. A sentence that it does not know fails.
"""

import re
from collections import Counter
from functools import lru_cache

import checker

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = dict(zip("♣♠♥♦", "CSHD"))
CARD = "(?:10|[2-9AJQK])[♣♠♥♦]"
PARTS = {
    "card": f"({CARD})",
    "cards": f"({CARD}(?:(?:, | and | or ){CARD})*)",
    "move": rf"({CARD} (?:after {CARD}|to row \d))",
    "n": r"(\d+)",
    "lower": r"needs a gap after a lower (\w+)",
}
SEARCHED = 120  # positions, for a counterexample to a "never"
CLAIMS = []
seen = Counter()


def cards_in(text):
    return [(RANKS.index(each[:-1]) + 1, SUITS[each[-1]]) for each in re.findall(CARD, text)]


def is_home(cells, card):
    ace = cells.index((1, card[1]))
    return ace % 14 == 0 and cells[ace + card[0] - 1] == card


def is_placed(cells, card):
    cell = cells.index(card)
    return is_home(cells, card) and checker.in_a_run(cells, cell)


def is_won(cells):
    return all(card is None or is_placed(cells, card) for card in cells)


def play(cells, card, cell):
    assert cells[cell] is None
    assert checker.may_follow(card, cells[cell - 1]) if cell % 14 else card[0] == 1
    after = list(cells)
    after[cells.index(card)], after[cell] = None, card
    return tuple(after)


def read_move(cells, words):
    card, *left = cards_in(words)
    return card, cells.index(left[0]) + 1 if left else 14 * (int(words[-1]) - 1)


@lru_cache(maxsize=64)
def futures(cells):
    found = {cells: None}
    queue = [cells]
    for each in queue:
        for after in map(tuple, checker.moves(each)):
            if after not in found:
                found[after] = None
                queue.append(after)
        if len(found) > SEARCHED:
            break
    return queue


def never_home(cells, cards):
    assert not any(all(is_home(each, card) for card in cards) for each in futures(cells))


def gaps_die(cells, moves):
    level = {cells}
    for _ in range(moves + 1):
        assert level and not any(map(is_won, level))
        level = {tuple(after) for each in level for after in checker.moves(each)}
    assert not level


def claim(pattern):
    def register(test):
        CLAIMS.append((re.compile(pattern.format(**PARTS) + r"\. ?"), test))
        return test

    return register


class Table:
    """`line` is the winning line that the words lean on, as cards and cells."""

    def __init__(self, cells, line=()):
        self.cells, self.line = tuple(cells), [(move.card, move.cell) for move in line]
        end = self.cells
        for move in self.line:
            end = play(end, *move)
        assert not line or is_won(end)

    def check(self, text):
        assert text
        while text:
            tests = ((pattern.match(text), test) for pattern, test in CLAIMS)
            match, test = next((each for each in tests if each[0]), (None, None))
            assert match, f"no check for: {text}"
            test(self, *match.groups())
            seen[test.__name__] += 1
            text = text[match.end() :]

    def first_use(self, other):
        """The cell where the line first gives the card that gap, or a place behind the mover."""
        card, gap = self.move
        behind = self.cells.index(card) + 1
        mover, cell = next(m for m in self.line if m[0] == card or m[1] in (gap, behind))
        assert [mover] == cards_in(other) != [card]
        return cell


# Why a position is lost


@claim("Every gap is dead: each follows a King or another gap")
def no_move(table):
    gaps_die(table.cells, 0)


@claim("Whatever is played, every gap is dead within {n} moves?")
def dying_gaps(table, moves):
    gaps_die(table.cells, int(moves))


@claim("{card} can never reach its place")
def kept_out(table, card):
    never_home(table.cells, cards_in(card))


@claim("{cards} can never both reach their places")
def rivals(table, cards):
    never_home(table.cells, cards_in(cards))


@claim("(?:The cards block each other in whatever order they move|Every way .* gets stuck)")
def lost(table):
    assert not any(map(is_won, futures(table.cells)))


@claim(
    r"{card} can never reach its place: {card} is in the way, and {lower}\. "
    "(?:No such gap can ever open|It waits for {cards}, "
    "(?:which can never move either|and none of them can be the first to move))"
)
def knot(table, card, blocker, suit, others):
    (card,), (blocker,) = cards_in(card), cards_in(blocker)
    assert checker.blockers(table.cells)[blocker] == card and suit[0].upper() == blocker[1]
    checker.check_knot(table.cells, {blocker, *cards_in(others or "")}, card)


@claim(
    "{card} {lower}, but (?:{cards} must leave first, and never can"
    "|stands in the (only) such cell that could open"
    "|each of those ends its row or has its run behind it)"
)
def held(table, card, suit, holders, itself):
    cells, (card,) = table.cells, cards_in(card)
    spots = [c for c in range(56) if c % 14 and checker.may_follow(card, cells[c - 1])]
    there = {cells[c] for c in spots if not checker.in_a_run(cells, c)}
    assert suit[0].upper() == card[1] and there - {card} == set(cards_in(holders or ""))
    assert holders or bool(itself) == (card in there)
    assert all(each.index(c) == cells.index(c) for each in futures(cells) for c in there)


# What a mistake did


@claim("Move {n}, {move}, lost the game")
def blame(table, number, move):
    table.move = read_move(table.cells, move)
    table.after = play(table.cells, *table.move)
    assert table.line and not any(map(is_won, futures(table.after)))


EFFECT = (
    "(left every gap dead)|doomed the gaps to die within {n} moves?"
    "|(?:locked {card} in and |tied (?:{cards}|{n} cards) in a knot and )?"
    "shut {card} out of its place|left no way for both {cards} to reach their places"
)


@claim(f"It (?:{EFFECT})")
def effect(table, dead, moves, locked, tied, count, card, both):
    if dead or moves:
        gaps_die(table.after, int(moves or 0))
    elif card or both:
        never_home(table.after, cards_in(card or both))
    if locked or tied:
        checker.check_knot(table.after, set(cards_in(locked or tied)), *cards_in(card))
    if count:
        (blocker,) = [b for b, w in checker.blockers(table.after).items() if [w] == cards_in(card)]
        assert len(checker.holding(table.after, blocker)) == int(count)


@claim(f"{{card}} went home too early(?:, which (?:{EFFECT}))?")
def too_early(table, card, *effects):
    assert cards_in(card) == [table.move[0]] and is_placed(table.after, table.move[0])
    assert table.move in table.line
    effect(table, *effects)


@claim("(?:Lend that gap to {card} first|One way to win keeps that gap for {card})")
def wanted_gap(table, lent, kept):
    assert table.first_use(lent or kept) == table.move[1]


@claim("(?:Before {card} moves, put {card} after it|One way to win first puts {move})")
def wanted_card(table, early, follower, move):
    other, *card = (move or f"{follower} after {early}").split(" after ")
    assert not card or cards_in(card[0]) == [table.move[0]]
    assert table.first_use(other) == table.cells.index(table.move[0]) + 1


@claim("(?:It used up a gap|{card} left its cell too soon)")
def plain_cause(table, card):
    assert not card or cards_in(card) == [table.move[0]]


# What a move is for


def start_hint(table, number, move):
    card, cell = read_move(table.cells, move)
    assert [c for c in range(56) if table.cells[c] is None][int(number) - 1] == cell
    assert table.line[0] == (card, cell)
    table.move, table.after = (card, cell), play(table.cells, card, cell)
    return card, cell


@claim("Gap {n}: {move} puts it in place")
def places(table, number, move):
    card, _ = start_hint(table, number, move)
    assert is_placed(table.after, card)


@claim("Gap {n}: {move} ((?:opens a gap for \\S+, which )*)frees the place of {card}")
def chain(table, number, move, middle, goal):
    card, _ = start_hint(table, number, move)
    cells, gap = table.after, table.cells.index(card)
    for card in cards_in(middle + goal):
        cells, gap = play(cells, card, gap), cells.index(card)
    assert is_placed(cells, card)


@claim(
    "Gap {n}: {move} (borrows the gap behind its run)?(?: and )?"
    r"(?:opens a gap for {card}|lets {card} follow it)?(?:\. It )?"
    "is the first of {n} moves that put {card} in place"
)
def prepares(table, number, move, borrows, opens, follows, count, goal):
    card, cell = start_hint(table, number, move)
    if borrows:
        assert checker.blockers(table.after).get(card) or cell % 14 == 13
        seen["borrows"] += 1
    if opens or follows:
        play(
            table.after, *cards_in(opens or follows), table.cells.index(card) if opens else cell + 1
        )
        seen["opens" if opens else "follows"] += 1
    cells, (goal,) = table.cells, cards_in(goal)
    for each in table.line[: int(count)]:
        cells = play(before := cells, *each)
    assert is_placed(cells, goal) and not is_placed(before, goal)
