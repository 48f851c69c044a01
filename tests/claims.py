"""Reads the coach's sentences as a player would, and tests each on the table.

Like `checker` it imports nothing of the product. A sentence that it does not know fails.
"""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import checker

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = dict(zip("♣♠♥♦", "CSHD"))
CARD = "(?:10|[2-9AJQK])[♣♠♥♦]"
PARTS = {
    "card": f"({CARD})",
    "cards": f"({CARD}(?:(?:, | and | or ){CARD})*)",
    "move": rf"({CARD} (?:after {CARD}|to row \d))",
    "n": r"(\d+)",
    "mistake": rf"((?:Placing {CARD}|{CARD} placed) so early|{CARD} (?:after {CARD}|to row \d))",
    "verdict": "(wins|loses|is unclear)",
    "aim": f"(for|to park) ({CARD})",
    "other": f"(shorter )?plan (for|to park) ({CARD})",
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
        CLAIMS.append((re.compile(pattern.format(**PARTS) + r"(?:\.|(?<=\?)) ?"), test))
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


class Findings(NamedTuple):
    """The solver's word on some cells: the lines of its `wins`, and its proved `losses`."""

    wins: dict
    losses: set

    def verdict(self, cells, plan):
        """Say what a plan does. A win is replayed, and a loss is searched for a win nearby."""
        way = [replay(cells, plan[:count]) for count in range(len(plan) + 1)]
        if way[-1] in self.wins:
            check_win(way[-1], pairs(self.wins[way[-1]]))
            return "wins"
        if checker.has_knot(way[-1]):
            return "loses"
        if self.losses.intersection(way):
            check_lost(way[-1])
            return "loses"
        return "is unclear"


NO_FINDINGS = Findings({}, set())


class Table:
    """What the words are about.

    `line` wins the cells, if any line is known, unless it `goes_wrong` and ends in a knot. `turn`
    is the move under discussion, and `marked` the cell that has a frame to look at. `shown`
    are the moves of a plan on show, and the `findings` are about the plans.
    """

    def __init__(
        self,
        cells,
        line=None,
        turn=None,
        marked=None,
        goes_wrong=False,
        shown=(),
        findings=NO_FINDINGS,
    ):
        self.cells = tuple(cells)
        self.line = None if line is None else pairs(line)
        self.turn = turn
        self.shown = tuple(pairs(shown))
        self.findings = findings
        self.marked = marked
        self.goes_wrong = goes_wrong
        self.end = None  # of a play-out
        self.steps = ()  # of the game: each with its cells before, its card and its cell
        if goes_wrong:
            self.end = replay(self.cells, self.line)
            assert knots(self.end)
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

    def check_plan(self, aim, card, moves):
        """Check that the line starts with the plan for an aim, which has so many moves."""
        assert tuple(self.line[: int(moves)]) in plans_for(self.cells, aim, card)

    def verdicts(self, aim, card):
        """Say what the plan for an aim does, by each of its chains."""
        return {
            self.findings.verdict(self.cells, line) for line in plans_for(self.cells, aim, card)
        }

    def way_to_a_place(self):
        """Return the line up to its first move that puts a card in place."""
        starts = (self.line[:count] for count in range(1, len(self.line) + 1))
        return next(each for each in starts if is_placed(replay(self.cells, each), each[-1][0]))

    def next_into(self, cell):
        return next(card for card, target in self.line[1:] if target == cell)


AIMS = {"for": "place", "to park": "park"}


def plans_for(cells, aim, card):
    return checker.plans(cells)[AIMS[aim], one(card)]


def length_of(cells, aim, card):
    (length,) = set(map(len, plans_for(cells, aim, card)))
    return length


def ties_a_knot(cells, aim, card):
    return all(checker.has_knot(replay(cells, line)) for line in plans_for(cells, aim, card))


def check_rest_of_a_plan(cells, line, aim, card):
    """Each move fills the gap that the one before left, and the last does the aim."""
    for (mover, cell), (_, next_cell) in zip(line, line[1:]):
        assert next_cell == cells.index(mover)
        cells = play(cells, mover, cell)
    assert line[-1][0] == one(card)
    cells = play(cells, *line[-1])
    assert is_placed(cells, one(card)) if aim == "for" else one(card) in cells[13::14]


def one(text):
    (card,) = cards_in(text)
    return card


# Headlines


@claim(
    r"(?:Review(?: \d of \d)?|Level \d|The deal is [a-z ]+|Try what you like: .*|Go on"
    "|A move tried here costs your clean win)"
)
def no_claim(table):
    """These say nothing about the cards."""


@claim(
    "(?:This (?:game|position) can be won|Try another move|Find a win"
    "|That keeps the win|Solved: that is known to win)"
)
def winnable(table):
    assert table.line and not table.goes_wrong


@claim("One way wins in {n} moves?")
def wins_in(table, moves):
    assert len(table.line) == int(moves) and not table.goes_wrong


@claim("(?:One way fails in {n} steps?|One way to lose)")
def goes_wrong_in(table, steps):
    assert table.goes_wrong and bool(steps) == bool(table.line)
    assert int(steps or 0) <= len(table.line)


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
    if words.endswith("so early"):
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
    assert table.turn.after not in table.findings.wins


@claim("That has turned out to keep the win")
def played_well(table):
    check_win(table.turn.after, pairs(table.findings.wins[table.turn.after]))


@claim("{mistake} left (?:every gap dead|at most {n} moves? before every gap is dead)")
def killed_the_gaps(table, move, moves):
    is_the_move(table, move)
    gaps_die(table.turn.after, int(moves or 0))


@claim("{mistake} tied a knot that (?:shuts {card} out|blocks its own place)")
def tied_a_knot(table, move, card):
    is_the_move(table, move)
    assert (one(card) if card else table.turn.card) in knots(table.turn.after)


@claim("With {mistake}, the plan for {card} ties a knot that shuts {card} out")
def spoilt_a_plan(table, move, card, shut_out):
    is_the_move(table, move)
    turn = table.turn
    assert ties_a_knot(turn.after, "for", card) and one(shut_out) in knots(turn.end)
    assert turn.end in [replay(turn.after, line) for line in plans_for(turn.after, "for", card)]
    earlier = [line[-1][0] for line in checker.safe_plans(turn.cells) if line[-1][1] % 14 < 13]
    assert one(card)[1] in [suit for _, suit in earlier]


@claim("Later, a knot can shut {card} out")
def later(table, card):
    assert one(card) in knots(table.end)


@claim("{mistake} can lead to a knot that shuts {card} out")
def leads_to_a_knot(table, move, card):
    is_the_move(table, move)
    assert one(card) in knots(table.turn.end)


@claim("This plan ties a knot")
def this_plan_ties(table):
    assert checker.aim_of(table.cells, table.line) and not knots(table.cells) and table.goes_wrong


@claim("Every plan now ties a knot")
def every_plan_ties(table):
    assert not checker.safe_plans(table.cells)


@claim("The plan for {card} tied this knot")
def it_tied(table, card):
    after = table.turn.after
    assert table.cells in [replay(after, line) for line in plans_for(after, "for", card)]


@claim("For example, {move}")
def example(table, move):
    table.first_move(move)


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


@claim("Point at {card} to see a plan that wins")
def point_at(table, card):
    lines = checker.plans(table.cells)["place", checker.blockers(table.cells)[one(card)]]
    assert "wins" in [table.findings.verdict(table.cells, line) for line in lines]


@claim("Every plan loses")
def every_plan_loses(table):
    assert checker.plans(table.cells)
    for lines in checker.plans(table.cells).values():
        assert {table.findings.verdict(table.cells, line) for line in lines} == {"loses"}


@claim("There is no plan: no card behind a run can be moved away")
def no_plan(table):
    assert not checker.plans(table.cells)
    assert len(knots(table.cells)) == len(checker.blockers(table.cells))


@claim("Every plan loses: rearrange before you place")
def no_plan_to_try(table):
    every_plan_loses(table)
    card, cell = table.line[0]
    assert not is_placed(play(table.cells, card, cell), card)


# A step in a review


@claim("(Undid move|Move) {n}: {move}")
def names_the_step(table, verb, number, move):
    before, card, cell = table.steps[int(number) - 1]
    assert read_move(before, move) == (card, cell)
    assert table.cells == (play(before, card, cell) if verb == "Move" else before)


# Help in steps


@claim("(?:(Lend) the marked gap to another card first|Keep the marked gap for another card)")
def idea_of_a_gap(table, lent):
    turn = table.turn
    card, cell = table.line[0]
    assert cell == turn.gap == table.marked and card != turn.card
    assert not lent or (turn.card, turn.gap) in turn.better


@claim("Before {card} moves, put a card after it")
def idea_of_a_follower(table, card):
    assert one(card) == table.turn.card
    assert table.line[0][1] == table.cells.index(one(card)) + 1 == table.marked


@claim("(?:Lend that gap to {card} first|One way to win keeps that gap for {card})")
def wanted_gap(table, lent, kept):
    assert table.turn.first_use() == (one(lent or kept), table.turn.gap)


@claim("Before {card} moves, put {card} after it")
def wanted_card(table, card, follower):
    turn = table.turn
    other, cell = turn.first_use()
    assert one(card) == turn.card != other and cell == turn.cells.index(turn.card) + 1
    assert one(follower) == other


@claim(r"Play the plan {aim}\. It takes {n} moves, from the marked gap")
def idea_of_a_plan(table, aim, card, moves):
    table.check_plan(aim, card, moves)
    assert table.line[0][1] == table.marked


@claim("Go on with the plan {aim}, from the marked gap")
def idea_of_going_on(table, aim, card):
    cell = 13 if aim == "to park" else one(card)[0] - 1
    last = [(mover, target % 14) for mover, target in table.line].index((one(card), cell))
    check_rest_of_a_plan(table.cells, table.line[: last + 1], aim, card)
    assert table.line[0][1] == table.marked


@claim("The marked gap can (?:safely take its own card|(park) a King)")
def idea_of_one_move(table, park):
    assert checker.aim_of(table.cells, table.line[:1]) == (park or "place")
    assert table.line[0][1] == table.marked


@claim("Choose an Ace for the marked gap: plans start from the Aces")
def idea_of_an_ace(table):
    assert table.line[0][1] == table.marked and table.marked % 14 == 0


@claim("On the way to placing {card}, fill the marked gap")
def idea_of_no_plan(table, card):
    assert table.line[0][1] == table.marked and table.way_to_a_place()[-1][0] == one(card)


# What a move is for


@claim("Plan {aim}, {n} moves?( left)?: {move} ([^.]*)")
def plan_step(table, aim, card, moves, is_under_way, move, effect):
    if is_under_way:
        check_rest_of_a_plan(table.cells, table.line[: int(moves)], aim, card)
    else:
        table.check_plan(aim, card, moves)
    table.first_move(move)
    effects = {
        ("for", "1"): "puts it in place",
        ("for", "2"): "frees its place",
        ("to park", "1"): "parks it",
        ("to park", "2"): "frees a last cell",
    }
    if (aim, moves) in effects:
        assert effect == effects[aim, moves]
    else:
        assert re.fullmatch(f"makes room for {CARD}", effect) and one(effect) == table.line[1][0]


def passes_over(table, shorter, aim, card):
    """Check that the method looks at a plan before what the line plays, and return its ends."""
    cells, lines = table.cells, plans_for(table.cells, aim, card)
    starts = (table.line[:count] for count in range(1, len(table.line) + 1))
    played = [start for start in starts if checker.aim_of(cells, start)]
    if played:
        assert checker.cost(cells, lines[0]) < max(checker.cost(cells, each) for each in played)
    assert not shorter or len(lines[0]) < max(map(len, played))
    return [replay(cells, line) for line in lines]


@claim("The {other} ties a knot that shuts {card} out")
def other_ties_a_knot(table, shorter, aim, card, shut_out):
    ends = passes_over(table, shorter, aim, card)
    assert all(map(checker.has_knot, ends)) and any(one(shut_out) in knots(end) for end in ends)


@claim("The {other} (?:ties no knot, but )?{verdict}(?: too)?")
def other_ties_none(table, shorter, aim, card, verdict):
    ends = passes_over(table, shorter, aim, card)
    lines = (line for line, end in zip(plans_for(table.cells, aim, card), ends) if not knots(end))
    assert verdict in [table.findings.verdict(table.cells, line) for line in lines]


@claim("{move} starts a run there")
def starts_a_run(table, move):
    assert table.first_move(move)[1] % 14 == 0


@claim("On the way to placing {card}, {n} moves left: (?:play {move}|{move} makes room for {card})")
def on_the_way(table, card, moves, plain_move, move, other):
    way = table.way_to_a_place()
    assert (way[-1][0], len(way)) == (one(card), int(moves))
    mover, _, _ = table.first_move(plain_move or move)
    assert plain_move or table.next_into(table.cells.index(mover)) == one(other)


# A plan on show


@claim("Plan {aim}, {n} moves?( left)?")
def plan_on_show(table, aim, card, moves, is_under_way):
    assert len(table.shown) == int(moves)
    if is_under_way:
        check_rest_of_a_plan(table.cells, table.shown, aim, card)
    else:
        assert table.shown in plans_for(table.cells, aim, card)


@claim("It unparks {cards}")
def unparks(table, cards):
    parked = checker.parked_kings(table.cells)
    assert cards_in(cards) == [card for card, _ in table.shown if card in parked]


@claim(r"(?:Can {card} then leave\?)")
def the_question(table, card):
    assert checker.in_the_way(table.cells, table.shown) == one(card)


@claim("(?:Then {card} can leave, (?:and|but) the plan|It ties no knot, (?:and|but)) {verdict}")
def can_leave(table, card, verdict):
    assert checker.in_the_way(table.cells, table.shown) == (card and one(card))
    assert not knots(replay(table.cells, table.shown))
    assert table.findings.verdict(table.cells, table.shown) == verdict


@claim("Then (?:{card} can leave, but )?a knot in another row holds {card}")
def knot_elsewhere(table, card, held):
    after = replay(table.cells, table.shown)
    assert checker.in_the_way(table.cells, table.shown) == (card and one(card))
    assert card is None or None in checker.holding(after, one(card))
    assert one(held) in checker.blockers(after) and None not in checker.holding(after, one(held))
    assert after.index(one(held)) // 14 != table.shown[-1][1] // 14


@claim("Then {card} cannot leave: a knot")
def cannot_leave(table, card):
    after = replay(table.cells, table.shown)
    assert checker.in_the_way(table.cells, table.shown) == one(card)
    assert None not in checker.holding(after, one(card))


@claim("It loses")
def plan_loses(table):
    assert table.findings.verdict(table.cells, table.shown) == "loses"


LISTS = {"Winning": "wins", "Unclear": "is unclear", "Losing": "loses"}


@claim("(Others|Winning|Unclear|Losing): ([^.]+)")
def other_plans(table, kind, plans):
    listed = re.findall(rf"(park )?({CARD}) in (\d+)", plans)
    assert len({each[:2] for each in listed}) == plans.count(",") + 1
    for park, card, moves in listed:
        aim = "to park" if park else "for"
        assert length_of(table.cells, aim, card) == int(moves)
        assert table.shown not in plans_for(table.cells, aim, card)
        assert kind == "Others" or LISTS[kind] in table.verdicts(aim, card)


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


@claim("It was (?:winnable at the start|still winnable after move {n})")
def still_winnable(table, number):
    turn, played = table.turn, int(number or 0)
    assert played >= turn.number if turn.after in table.findings.wins else played == turn.number - 1


@claim(r"It was lost by move {n}(?:\. The positions between are undecided)?")
def lost_by(table, number):
    assert table.turn is None or int(number) > table.turn.number
