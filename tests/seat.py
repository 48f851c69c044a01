"""A player at a table that is only a list of moves: the coach with no window."""

from pysol_spaces_aces.coach import view
from pysol_spaces_aces.coach.jobs import Jobs, Kind
from pysol_spaces_aces.coach.tutor import Tutor
from pysol_spaces_aces.settings import Settings


class Seat:
    def __init__(self, opening):
        self.hints, self.jobs = 0, Jobs()
        self.tutor = Tutor(opening, self, Settings(""), self.jobs)
        self.coach = self.tutor.coach

    def go_to(self, moves, played):
        self.tutor.follow(moves, played)

    def count_hint(self):
        self.hints += 1

    def step_aside(self):
        self.held = self.coach.moves, self.coach.played, self.hints

    def come_back(self, play_on):
        if not play_on:
            moves, played, self.hints = self.held
            self.go_to(moves, played)

    def ask(self, request, *arguments):
        request(self.tutor, *arguments)
        return self.scene()

    def play(self, *moves):
        moves = (*self.coach.moves[: self.coach.played], *moves)
        self.go_to(moves, len(moves))

    def scene(self, idle=False):
        """Once nothing that a player waits for is left to do, or else nothing at all."""
        waits = set(Kind) - (set() if idle else {Kind.POLISH, Kind.TRACE})
        self.tutor.update()
        while any(kind in self.jobs for kind in waits):
            self.jobs.serve()
            self.tutor.update()
        return view.scene(self.tutor)
