"""The rules again, on plain lists, to check what the product shows. Imports nothing of it."""

from functools import lru_cache


def may_follow(card, left):
    return left is not None and left[1] == card[1] and left[0] < card[0]


def in_a_run(cells, cell):
    start = cell - cell % 14
    return all(cells[start + i] == (i + 1, cells[start][1]) for i in range(cell % 14 + 1))


def moves(cells):
    """Each legal move, as the position after it."""
    sources = {card: cell for cell, card in enumerate(cells)}
    for gap in (cell for cell in range(56) if cells[cell] is None):
        for card in cards_for(cells, gap):
            after = list(cells)
            after[sources[card]], after[gap] = None, card
            yield after


def cards_for(cells, gap):
    if gap % 14 == 0:
        return [(1, suit) for suit in "CSHD"]
    left = cells[gap - 1]
    return [(rank, left[1]) for rank in range(left[0] + 1, 14)] if left else []


def count_lines(cells, depth):
    return sum(count_lines(after, depth - 1) for after in moves(cells)) if depth else 1


def is_held(cells, card, cards):
    """The card cannot move before one of these cards has."""
    spots = [c for c in range(56) if c % 14 and may_follow(card, cells[c - 1])]
    return all(cells[c] in cards or (cells[c] and in_a_run(cells, c)) for c in spots)


def holding(cells, card):
    """The card, those that stand where it could go, and so on. None is a gap."""
    cards = [card]
    for each in filter(None, cards):
        spots = [c for c in range(56) if c % 14 and may_follow(each, cells[c - 1])]
        cards += {cells[c] for c in spots if not in_a_run(cells, c)} - set(cards)
    return cards


def blockers(cells):
    """Each card right behind an unfinished run, with the card that belongs there."""
    return {
        cells[cell]: (cell % 14 + 1, cells[cell - 1][1])
        for cell in range(56)
        if 0 < cell % 14 < 13 and in_a_run(cells, cell - 1) and not in_a_run(cells, cell)
        if cells[cell]
    }


def check_knot(cells, cards, kept_out):
    assert all(is_held(cells, card, cards) for card in cards)
    assert kept_out in [wanted for card, wanted in blockers(cells).items() if card in cards]


def check_smallest_knot(cells, cards, kept_out):
    """With any card left out, what is still closed blocks no run."""
    check_knot(cells, cards, kept_out)
    for card in cards:
        rest = set(cards) - {card}
        while loose := {each for each in rest if not is_held(cells, each, rest)}:
            rest -= loose
        assert rest.isdisjoint(blockers(cells))


@lru_cache(maxsize=16)
def chain_lengths(cells, stay):
    """Count, for each cell, the fewest moves that free it, each into the cell just left."""
    lengths = {cell: 0 for cell in range(56) if cells[cell] is None}
    for count in range(1, 53):
        lefts = [cells[cell - 1] for cell in lengths if cell % 14 and lengths[cell] == count - 1]
        for cell, card in enumerate(cells):
            if card and card not in stay and any(may_follow(card, left) for left in lefts):
                lengths.setdefault(cell, count)
    return lengths


def wins_by_sending_home(cells):
    cells = list(cells)
    while gaps := [
        c for c in range(56) if 0 < c % 14 < 13 and not cells[c] and in_a_run(cells, c - 1)
    ]:
        card = (gaps[0] % 14 + 1, cells[gaps[0] - 1][1])
        cells[cells.index(card)], cells[gaps[0]] = None, card
    return all(in_a_run(cells, cell) for cell in range(12, 56, 14))


def has_knot(cells):
    return any(None not in holding(cells, card) for card in blockers(cells))


def is_parked(cells, card):
    return card[0] == 13 and cells.index(card) % 14 == 13


def is_a_shortest_chain(cells, cell, length):
    """Whether no chain to a cell is shorter, with the parked Kings left alone or with them."""
    parked = tuple(card for card in cells[13::14] if card and card[0] == 13)
    return length in (chain_lengths(tuple(cells), stay).get(cell) for stay in (parked, ()))


def aim_of(cells, line):
    """Say whether some moves, as a card and a cell, `place` or `park` a card by a plan."""
    is_shortest = is_a_shortest_chain(cells, line[-1][1], len(line) - 1)
    cells, gap = list(cells), line[0][1]
    for card, cell in line:
        if cell != gap or cells[cell] or not (cell % 14 and may_follow(card, cells[cell - 1])):
            return None
        gap = cells.index(card)
        cells[gap], cells[cell] = None, card
    if is_shortest and in_a_run(cells, cell):
        return "place"
    return "park" if is_shortest and is_parked(cells, card) and len(line) <= 5 else None


def chains(cells, cell, length):
    """Find each shortest chain of a length that frees a cell."""
    if not is_a_shortest_chain(cells, cell, length):
        return []
    if length == 0:
        return [()]
    gaps = [gap for gap in range(56) if gap % 14 and may_follow(cells[cell], cells[gap - 1])]
    return [
        (*start, (cells[cell], gap)) for gap in gaps for start in chains(cells, gap, length - 1)
    ]


def plans(cells, card, length):
    """Find every plan of a length that ends with a card, with the position after it."""
    for cell in (cell for cell in range(56) if cell % 14 in (card[0] - 1, 13)):
        for line in ((*chain, (card, cell)) for chain in chains(cells, cell, length - 1)):
            if aim := aim_of(cells, line):
                after = list(cells)
                for mover, gap in line:
                    after[after.index(mover)], after[gap] = None, mover
                yield aim, after
