"""Random edits among random play, against a model that knows each child by sight."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from kiosk.box.view import party_view, view
from tests.support.effort import share_of
from tests.support.table import TableBox, heroes

NAMES = ("Ann", "Ben", "Cy", "Moon", "Monster", "Goblin 1")
PLACES = st.integers(0, 3)


class Child:
    def __init__(self, name):
        self.name, self.hearts = name, 3


class Houseful(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.here, self.away = [Child("Ann"), Child("Ben")], []
        self.box = TableBox(self.file())
        self.duel = {}

    def file(self):
        return heroes(*(child.name for child in self.here))

    def free(self, name):
        return all(child.name != name for child in self.here)

    @rule(place=PLACES, name=st.sampled_from(NAMES))
    def rename(self, place, name):
        if self.free(name):
            self.here[place % len(self.here)].name = name
            self.box.edit(self.file())

    @precondition(lambda self: len(self.here) > 2)
    @rule(place=PLACES)
    def leave(self, place):
        self.away.insert(0, self.here.pop(place % len(self.here)))
        self.box.edit(self.file())

    @rule(place=PLACES, name=st.sampled_from(NAMES))
    def join(self, place, name):
        if self.free(name):
            child = next((each for each in self.away if each.name == name), Child(name))
            self.away = [each for each in self.away if each is not child]
            self.here.insert(place, child)
            self.box.edit(self.file())

    @rule(place=PLACES)
    def lose_a_heart(self, place):
        child = self.here[place % len(self.here)]
        self.box.go_to("hearts")
        while self.box.turn != child.name:
            self.box.press("moon")
        self.box.press("down")
        child.hearts = max(0, child.hearts - 1)

    @rule()
    def win_a_duel(self):
        self.box.start_duel().press("sun moon " * 5, *(9, 4) * 5).choose("New duel")
        left, right = self.here[:2]
        wins = self.duel if {*self.duel} == {left, right} else {left: 0, right: 0}
        self.duel = wins | {left: wins[left] + 1}

    @rule()
    def restart(self):
        self.box.restart()

    @invariant()
    def each_child_has_their_own_hearts_and_wins(self):
        loop = self.box.player.loop
        shown = party_view(loop.box, loop.family.party).fighters
        assert [(f.name, f.hearts) for f in shown] == [(c.name, c.hearts) for c in self.here]
        pair = self.here[:2]
        wins = tuple(self.duel[child] for child in pair) if {*pair} == {*self.duel} else (0, 0)
        assert view(loop.box.with_front(game="duel"), loop.family.party).scene.tally == wins


TestHouseful = Houseful.TestCase
TestHouseful.settings = settings(
    max_examples=share_of(25),
    stateful_step_count=20,
    derandomize=True,
    deadline=None,
    database=None,
)
