class WrittenChance:
    """Dice and picks written out by a test. Asking for more than were written fails."""

    def __init__(self, dice=(), picks=()):
        self.dice = list(dice)
        self.picks = list(picks)

    def die(self):
        assert self.dice, "the rules rolled more dice than were written"
        return self.dice.pop(0)

    def pick(self, outcomes):
        assert self.picks, "the rules made more picks than were written"
        assert 0 <= self.picks[0] < outcomes
        return self.picks.pop(0)

    def assert_spent(self):
        assert not self.dice, f"dice left unrolled: {self.dice}"
        assert not self.picks, f"picks left unmade: {self.picks}"
