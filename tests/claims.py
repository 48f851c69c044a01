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
    "mistake": rf"(Placing {CARD} so early|{CARD} (?:after {CARD}|to row \d))",
    "aim": f"(for|to park) ({CARD})",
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


def blocker_of(cells, card):
    (blocker,) = [each for each, wanted in checker.blockers(cells).items() if wanted == card]
    return blocker


def check_lost(cells):
    assert not any(map(is_won, futures(cells)))


def replay(cells, line):
    for move in line:
        cells = play(cells, *move)
    return cells


def check_win(cells, line):
    assert is_won(replay(cells, line))


def knots(cells):
    """List the cards of each knot, by the card that it keeps out."""
    held = {
        wanted: checker.holding(cells, card) for card, wanted in checker.blockers(cells).items()
    }
    return {wanted: cards for wanted, cards in held.items() if None not in cards}


def pairs(line):
    return [(move.card, move.cell) for move in line]


class Turn:
    """The move of a `number`, made from some cells that the `better` line wins.

    The `playout` goes on after that move, to a knot.
    """

    def __init__(self, number, cells, move, better, playout=()):
        self.number = number
        self.cells = tuple(cells)
        self.card = move.card
        self.gap = move.cell
        self.better = pairs(better)
        self.after = play(self.cells, self.card, self.gap)
        self.end = replay(self.after, pairs(playout))
        check_win(self.cells, self.better)

    def first_use(self):
        """Return the better line's first move to that gap, behind that card, or of that card."""
        cells = (self.gap, self.cells.index(self.card) + 1)
        return next(move for move in self.better if move[0] == self.card or move[1] in cells)


class Table:
    """What the words are about.

    `line` wins the cells, if any line is known, unless it `goes_wrong` and ends in a knot. `turn`
    is the move under discussion, and `marked` the cell that has a frame to look at.
    """

    def __init__(self, cells, line=None, turn=None, marked=None, goes_wrong=False):
        self.cells = tuple(cells)
        self.line = None if line is None else pairs(line)
        self.turn = turn
        self.marked = marked
        self.goes_wrong = goes_wrong
        if goes_wrong:
            assert knots(replay(self.cells, self.line))
        elif line is not None:
            check_win(self.cells, self.line)

    def check(self, text):
        assert text
        while text:
            tests = ((pattern.match(text), test) for pattern, test in CLAIMS)
            match, test = next((each for each in tests if each[0]), (None, None))
            assert match, f"no check for: {text}"
            test(self, *match.groups())
            seen[test.__name__] += 1
            text = text[match.end() :]

    def first_move(self, words):
        """Check that some words name the line's first move, and return it and what it leaves."""
        card, cell = read_move(self.cells, words)
        assert self.line[0] == (card, cell)
        return card, cell, play(self.cells, card, cell)

    def plan_after(self, count):
        """Return each aim, card and length of a plan that starts so many moves into the line."""
        cells = replay(self.cells, self.line[:count])
        starts = (self.line[count:end] for end in range(count + 1, len(self.line) + 1))
        return [(checker.aim_of(cells, moves), moves[-1][0], len(moves)) for moves in starts]

    def next_into(self, cell):
        return next(card for card, target in self.line[1:] if target == cell)


AIMS = {"for": "place", "to park": "park"}


def plans_for(cells, aim, card, lengths):
    """List the positions after each plan of some lengths that places or parks a card."""
    found = (each for length in lengths for each in checker.plans(cells, one(card), int(length)))
    return [after for its_aim, after in found if its_aim == AIMS[aim]]


def one(text):
    (card,) = cards_in(text)
    return card


# Headlines


@claim(r"(?:Review(?: \d of \d)?|Level \d|The deal is [a-z ]+|Try what you like: .*|Go on)")
def no_claim(table):
    """These say nothing about the cards."""


@claim(
    "(?:This (?:game|position) can be won|Try another move|Find a move that is known to win"
    "|That keeps the win|Solved: that is known to win)"
)
def winnable(table):
    assert table.line and not table.goes_wrong


@claim("One way wins in {n} moves?")
def wins_in(table, moves):
    assert len(table.line) == int(moves) and not table.goes_wrong


@claim("(?:One way fails in {n} moves?|This is one way it goes wrong)")
def goes_wrong_in(table, moves):
    assert len(table.line) == int(moves or 0) and table.goes_wrong


@claim(
    "(?:This (?:game|position) cannot be won|This deal could never be won|No move wins from here"
    "|This game was lost from the start|The cards block each other in whatever order they move"
    "|Every way to play on gets stuck|Wherever and whenever .* gets stuck)"
)
def lost(table):
    check_lost(table.cells)


@claim(
    "(?:This position is undecided|No win found, and no proof of a loss"
    "|No win found yet; still thinking|That move is unclear: no win .* of a loss)"
)
def undecided(table):
    assert table.line is None


# Why a position is lost


@claim("(?:No moves left|Every gap is dead, as each follows a King or another gap)")
def no_move(table):
    gaps_die(table.cells, 0)


@claim("Whatever is played, every gap is dead after at most {n} moves?")
def dying_gaps(table, moves):
    gaps_die(table.cells, int(moves))


@claim("{card} can never reach its place")
def kept_out(table, card):
    never_home(table.cells, cards_in(card))


@claim("{cards} can never both reach their places")
def rivals(table, cards):
    never_home(table.cells, cards_in(cards))


@claim("{card} can never reach its place: {card} is in the way, and can never move")
def knot(table, card, blocker):
    assert blocker_of(table.cells, one(card)) == one(blocker)
    assert None not in checker.holding(table.cells, one(blocker))


@claim("The knot: {cards}")
def whole_knot(table, cards):
    cards = set(cards_in(cards))
    assert all(checker.is_held(table.cells, card, cards) for card in cards)


@claim(
    "{card} {lower}, but (?:{cards} must leave first, and never can"
    "|(the cards) in those cells can never leave"
    "|stands in the (only) such cell that could open"
    "|each of those ends its row or has its run behind it)"
)
def held(table, card, suit, holders, many, itself):
    cells = table.cells
    card = one(card)
    spots = [c for c in range(56) if c % 14 and checker.may_follow(card, cells[c - 1])]
    there = {cells[c] for c in spots if not checker.in_a_run(cells, c)}
    assert suit[0].upper() == card[1]
    assert many or there - {card} == set(cards_in(holders or ""))
    assert holders or many or bool(itself) == (card in there)
    assert all(each.index(c) == cells.index(c) for each in futures(cells) for c in there)


# What a mistake did


def is_the_move(table, words):
    turn = table.turn
    if words.startswith("Placing"):
        assert one(words) == turn.card and is_placed(turn.after, turn.card)
        assert (turn.card, turn.gap) in turn.better
    else:
        assert read_move(turn.cells, words) == (turn.card, turn.gap)


@claim("Move {n} lost the game")
def blame(table, number):
    assert int(number) == table.turn.number
    check_lost(table.turn.after)


@claim("(?:The move was {move}|You played {move} here)")
def names_the_move(table, *words):
    is_the_move(table, next(filter(None, words)))


@claim("No win is known after that")
def nothing_known(table):
    assert table.turn.better[0] != (table.turn.card, table.turn.gap)


@claim("{mistake} left (?:every gap dead|at most {n} moves? before every gap is dead)")
def killed_the_gaps(table, move, moves):
    is_the_move(table, move)
    gaps_die(table.turn.after, int(moves or 0))


@claim("{mistake} tied a knot that (?:shuts {card} out|blocks its own place)")
def tied_a_knot(table, move, card):
    is_the_move(table, move)
    assert (one(card) if card else table.turn.card) in knots(table.turn.after)


def shortest_plans(cells, card):
    """Return the length of the plans for a card, and the position after each."""
    cell = cells.index((1, card[1])) + card[0] - 1
    parked = tuple(king for king in cells[13::14] if king and king[0] == 13)
    chain = checker.chain_lengths(cells, parked).get(cell)
    length = 1 + (checker.chain_lengths(cells, ())[cell] if chain is None else chain)
    return length, [after for aim, after in checker.plans(cells, card, length) if aim == "place"]


@claim("{mistake} left {card} a plan that ties a knot")
def spoilt_a_plan(table, move, card):
    is_the_move(table, move)
    _, afters = shortest_plans(table.turn.after, one(card))
    assert afters and all(map(checker.has_knot, afters))


@claim("{mistake} added {n} moves to the plan for {card}")
def lengthened_a_plan(table, move, moves, card):
    is_the_move(table, move)
    before, after = (
        shortest_plans(each, one(card)) for each in (table.turn.cells, table.turn.after)
    )
    assert after[0] - before[0] == int(moves)


def ends_in_a_knot(turn, card):
    return any(card in cards for cards in knots(turn.end).values())


@claim("{mistake} took a gap that fitted {card}, which can end in a knot")
def took_a_way_out(table, move, card):
    is_the_move(table, move)
    play(table.turn.cells, one(card), table.turn.gap)
    assert one(card) != table.turn.card and ends_in_a_knot(table.turn, one(card))


@claim("{mistake} moved it where a knot can catch it")
def moved_into_a_knot(table, move):
    is_the_move(table, move)
    turn = table.turn
    assert turn.end[turn.gap] == turn.card and ends_in_a_knot(turn, turn.card)


@claim("{mistake} can lead to a knot that shuts {card} out")
def leads_to_a_knot(table, move, card):
    is_the_move(table, move)
    assert one(card) in knots(table.turn.end)


@claim("This plan ties a knot")
def this_plan_ties(table):
    assert checker.aim_of(table.cells, table.line) and not knots(table.cells) and table.goes_wrong


@claim("Every plan now ties a knot")
def every_plan_ties(table):
    for wanted in checker.blockers(table.cells).values():
        assert all(map(checker.has_knot, shortest_plans(table.cells, wanted)[1]))


# A retry


@claim("Nothing is spoilt, but the problem remains: {move} would still lose")
def still_on(table, move):
    assert table.line and read_move(table.cells, move) == (table.turn.card, table.turn.gap)
    check_lost(play(table.cells, table.turn.card, table.turn.gap))


@claim("Solved: you are past the trap")
def solved(table):
    assert table.line is not None and table.cells != table.turn.cells


@claim("This was the trap: {move} loses")
def trap(table, move):
    is_the_move(table, move)
    check_lost(table.turn.after)


@claim("Point at {card} to see the plan that moves it")
def point_at(table, card):
    assert None in checker.holding(table.cells, one(card))
    assert one(card) in checker.blockers(table.cells)


# Help in steps


@claim("(?:(Lend) the marked gap to another card first|Keep the marked gap for another card)")
def idea_of_a_gap(table, lent):
    turn = table.turn
    if turn is None or turn.cells != table.cells:
        card, cell = table.line[0]
        assert cell == table.marked and checker.in_a_run(table.cells, cell - 1)
        assert not is_placed(play(table.cells, card, cell), card)
        return
    card, cell = turn.first_use()
    assert cell == turn.gap == table.marked and card != turn.card
    assert not lent or (turn.card, turn.gap) in turn.better


@claim("(?:Lend that gap to {card} first|One way to win keeps that gap for {card})")
def wanted_gap(table, lent, kept):
    assert table.turn.first_use() == (one(lent or kept), table.turn.gap)


@claim("Before {card} moves, put (?:{card}|a card) after it")
def wanted_card(table, card, follower):
    turn = table.turn
    other, cell = turn.first_use()
    assert one(card) == turn.card != other and cell == turn.cells.index(turn.card) + 1
    assert follower is None or one(follower) == other


@claim(r"Play the plan {aim}\. It takes {n} moves, from the marked gap")
def idea_of_a_plan(table, aim, card, moves):
    assert (AIMS[aim], one(card), int(moves)) in table.plan_after(0)
    assert table.line[0][1] == table.marked


@claim("The marked gap can (?:safely take its own card|(park) a King)")
def idea_of_one_move(table, park):
    assert table.plan_after(0)[0][0] == (park or "place") and table.line[0][1] == table.marked


@claim("Choose an Ace for the marked gap: plans start from the Aces")
def idea_of_an_ace(table):
    assert table.line[0][1] == table.marked and table.marked % 14 == 0


@claim("Before any plan, use the marked gap to make room for {card}")
def idea_of_room(table, card):
    mover, cell = table.line[0]
    assert cell == table.marked and table.next_into(table.cells.index(mover)) == one(card)


@claim("The next plan (?:is {n} moves? away, starting at the marked gap|starts after {n} moves?)")
def idea_of_a_later_plan(table, away, after):
    assert any(aim for aim, _, _ in table.plan_after(int(away or after)))
    assert after or table.line[0][1] == table.marked


# What a move is for


@claim("Plan {aim}, {n} moves?: {move}")
def plan_move(table, aim, card, moves, move):
    assert (AIMS[aim], one(card), int(moves)) in table.plan_after(0)
    table.first_move(move)


@claim("Plan {aim}, {n} moves?: {move} ([^.]*)")
def plan_step(table, aim, card, moves, move, effect):
    plan_move(table, aim, card, moves, move)
    effects = {
        ("for", "1"): "puts it in place",
        ("for", "2"): "frees its place",
        ("to park", "1"): "parks it, so no gap can die behind it",
        ("to park", "2"): "frees a last cell for it",
    }
    if (aim, moves) in effects:
        assert effect == effects[aim, moves]
    else:
        assert re.fullmatch(f"opens a gap for {CARD}|leaves its cell to {CARD}", effect)
        assert one(effect) == table.line[1][0]


@claim("The shorter plan {aim} ties a knot")
def shorter_plan(table, aim, card):
    longest = max(length for its_aim, _, length in table.plan_after(0) if its_aim)
    assert any(map(checker.has_knot, plans_for(table.cells, aim, card, range(1, longest))))


@claim("The plan {aim} starts after {n} moves?")
def plan_to_come(table, aim, card, moves):
    assert (AIMS[aim], one(card)) in [plan[:2] for plan in table.plan_after(int(moves))]
    assert not (aim == "for" and plans_for(table.cells, aim, card, [1]))  # which may be the trap


@claim("{move} starts a run there")
def starts_a_run(table, move):
    assert table.first_move(move)[1] % 14 == 0


@claim("{move} borrows the gap behind the run")
def borrows(table, move):
    card, cell, after = table.first_move(move)
    assert checker.in_a_run(after, cell - 1) and not is_placed(after, card)


@claim("{move} clears a cell for {card}")
def clears(table, move, other):
    assert table.next_into(table.cells.index(table.first_move(move)[0])) == one(other)


@claim("{move} lets {card} follow it later")
def follows(table, move, other):
    card, cell, _ = table.first_move(move)
    assert table.next_into(cell + 1) == one(other) and checker.may_follow(one(other), card)


@claim("{move} prepares a plan")
def prepares(table, move):
    table.first_move(move)


@claim("{card} waits, so that {card} can (borrow its gap|go after it)")
def waits(table, card, other, purpose):
    card = one(card)
    home = table.cells.index((1, card[1])) + card[0] - 1
    assert is_placed(play(table.cells, card, home), card)
    cell = home if purpose.startswith("borrow") else table.cells.index(card) + 1
    before_it_moves = table.line[: [move[0] for move in table.line].index(card)]
    assert (one(other), cell) in before_it_moves


# Comparing the plans


@claim(r"The plan {aim} takes {n} moves?(\. It moves a parked King)?")
def plan_takes(table, aim, card, moves, unparks):
    afters = plans_for(table.cells, aim, card, [moves])
    kings = [cell for cell in range(13, 56, 14) if table.cells[cell] and table.cells[cell][0] == 13]
    moved = [any(after[cell] != table.cells[cell] for cell in kings) for after in afters]
    assert bool(unparks) in moved


@claim("(?:Others: ([^.]+)|There is no other)")
def other_plans(table, plans):
    for park, card, moves in re.findall(rf"(park )?({CARD}) in (\d+)", plans or ""):
        assert plans_for(table.cells, "to park" if park else "for", card, [moves])


# For the ear


@claim("That is gap {n}")
def gap_number(table, number):
    gaps = [cell for cell in range(56) if table.cells[cell] is None]
    assert gaps[int(number) - 1] == table.line[0][1]


@claim(r"Gap {n}, row {n}, column {n}, takes (?:{card}(?: to {card})?|any Ace)")
def gap_takes(table, number, row, column, lowest, highest):
    cell = 14 * (int(row) - 1) + int(column) - 1
    gaps = [each for each in range(56) if table.cells[each] is None]
    assert gaps[int(number) - 1] == cell
    if lowest:
        rank, suit = table.cells[cell - 1]
        assert (one(lowest), one(highest or lowest)) == ((rank + 1, suit), (13, suit))


@claim("The moves are ([^.]+)")
def legal_moves(table, moves):
    cells = table.cells
    for words in moves.split(", then "):
        cells = play(cells, *read_move(cells, words))


@claim("It could be won (?:at the start|up to move {n})")
def winnable_up_to(table, number):
    assert table.turn.number == int(number or 0) + 1


@claim(r"It was lost by move {n}(?:\. The positions between are undecided)?")
def lost_by(table, number):
    assert table.turn is None or int(number) > table.turn.number
