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


def after_line(cells, line):
    """Play some moves, each a card and a cell. Returns None if one is illegal."""
    cells = list(cells)
    for card, cell in line:
        if cells[cell] or not (cell % 14 and may_follow(card, cells[cell - 1])):
            return None
        cells[cells.index(card)], cells[cell] = None, card
    return tuple(cells)


def parked_kings(cells):
    return tuple(card for card in cells[13::14] if card and card[0] == 13)


def last_moves(cells, lengths, stay):
    """Give each cell in which a plan can end, with its aim: to `place` or `park` a card."""
    parked = parked_kings(cells)
    for cell in lengths:
        left = cells[cell - 1]
        if cell % 14 == 0 or left is None or left[0] == 13:
            continue
        if in_a_run(cells, cell - 1):
            if not in_a_run(cells, cell) and (left[0] + 1, left[1]) not in stay:
                yield cell, ("place", (left[0] + 1, left[1]))
        elif cell % 14 == 13 and lengths[cell] <= 4:
            king = (13, left[1])
            if king not in parked and cells[cell] not in parked:
                yield cell, ("park", king)


def chains(cells, lengths, cell):
    """Find each shortest chain that frees a cell."""
    if lengths[cell] == 0:
        return [()]
    gaps = [gap for gap in lengths if gap % 14 and lengths[gap] == lengths[cell] - 1]
    return [
        (*start, (cells[cell], gap))
        for gap in gaps
        if may_follow(cells[cell], cells[gap - 1])
        for start in chains(cells, lengths, gap)
    ]


@lru_cache(maxsize=16)
def plans(cells):
    """The one definition. For each aim: every line that is its plan, all of one length.

    That is a shortest chain and the aim's card, with the parked Kings left alone if they can be.
    """
    found = {}
    for stay in (parked_kings(cells), ()):
        lengths = chain_lengths(cells, stay)
        ends = list(last_moves(cells, lengths, stay))
        for aim in {aim for _, aim in ends} - set(found):
            targets = [cell for cell, its_aim in ends if its_aim == aim]
            least = min(map(lengths.get, targets))
            found[aim] = [
                (*chain, (aim[1], cell))
                for cell in targets
                if lengths[cell] == least
                for chain in chains(cells, lengths, cell)
                if after_line(cells, (*chain, (aim[1], cell)))
            ]
    return {aim: lines for aim, lines in found.items() if lines}


def aim_of(cells, line):
    """Say whether some moves `place` or `park` a card by a plan."""
    return next((aim for (aim, _), lines in plans(cells).items() if tuple(line) in lines), None)


def cost(cells, line):
    """What the method orders plans by."""
    return any(card in parked_kings(cells) for card, _ in line), len(line)


def safe_plans(cells):
    """List the plans that tie no knot, the method's choice first."""
    lines = (line for lines in plans(cells).values() for line in lines)
    safe = (line for line in lines if not has_knot(after_line(cells, line)))
    return sorted(safe, key=lambda line: cost(cells, line))


def in_the_way(cells, line):
    """Return the card behind the run, after a line, in the row in which that ends."""
    after = after_line(cells, line)
    row = line[-1][1] // 14
    return next((card for card in blockers(after) if after.index(card) // 14 == row), None)
