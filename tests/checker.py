"""The rules again, on plain lists, to check what the product shows. Imports nothing of it."""


def may_follow(card, left):
    return left is not None and left[1] == card[1] and left[0] < card[0]


def in_a_run(cells, cell):
    start = cell - cell % 14
    return all(cells[start + i] == (i + 1, cells[start][1]) for i in range(cell % 14 + 1))


def moves(cells):
    """Each legal move, as the position after it."""
    for gap in (cell for cell in range(56) if cells[cell] is None):
        for source, card in enumerate(cells):
            if card and (may_follow(card, cells[gap - 1]) if gap % 14 else card[0] == 1):
                after = list(cells)
                after[source], after[gap] = None, card
                yield after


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
    # It is the smallest: with any card left out, what is still closed blocks no run.
    for card in cards:
        rest = set(cards) - {card}
        while loose := {each for each in rest if not is_held(cells, each, rest)}:
            rest -= loose
        assert rest.isdisjoint(blockers(cells))


def check_chain(cells, blocker, line):
    """The moves, as a card and a cell, are legal in turn and end with the blocker's."""
    assert blocker in blockers(cells) and line[-1][0] == blocker
    cells = list(cells)
    for card, cell in line:
        assert cells[cell] is None and cell % 14 and may_follow(card, cells[cell - 1])
        cells[cells.index(card)], cells[cell] = None, card


def moves_to_free(cells, blocker):
    """Count the fewest moves that end with this card's, each into the cell just left."""
    open_cells = {cell for cell in range(56) if cells[cell] is None}
    for count in range(1, 53):
        lefts = [cells[cell - 1] for cell in open_cells if cell % 14]
        movers = [card for card in cells if card and any(may_follow(card, left) for left in lefts)]
        if blocker in movers:
            return count
        open_cells |= {cells.index(card) for card in movers}
    return None


def wins_by_sending_home(cells):
    cells = list(cells)
    while gaps := [
        c for c in range(56) if 0 < c % 14 < 13 and not cells[c] and in_a_run(cells, c - 1)
    ]:
        card = (gaps[0] % 14 + 1, cells[gaps[0] - 1][1])
        cells[cells.index(card)], cells[gaps[0]] = None, card
    return all(in_a_run(cells, cell) for cell in range(12, 56, 14))
