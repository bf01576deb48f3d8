"""A race to ten: roll a die, or creep on by one."""

from types import SimpleNamespace

from games.rules.ruleset import Step


def play(state, action, chance):
    seat, scores = state["seat"], list(state["scores"])
    dice = [{"type": "die", "value": chance.die()}] if action["type"] == "roll" else []
    scores[seat] += dice[0]["value"] if dice else 1
    return Step({"seat": 1 - seat, "scores": scores}, dice)


def winner(state):
    return next((seat for seat, score in enumerate(state["scores"]) if score >= 10), None)


def race(options, setup):
    return SimpleNamespace(
        start=lambda characters, chance: Step({"seat": 0, "scores": [0, 0]}, []),
        actions=lambda state: [{"type": "roll"}, {"type": "creep"}],
        play=play,
        resign=lambda state, seat: Step({"seat": 0, "scores": [10 * seat, 10 - 10 * seat]}, []),
        to_act=lambda state: state["seat"] if winner(state) is None else None,
        winner=winner,
        odds=lambda state: [{}, {}],
        dump=dict,
        load=dict,
        show_state=lambda state, sight: state,
        show_events=lambda events, sight: events,
    )


def make_bot(level, rules):
    return SimpleNamespace(choose=lambda seat, shown, actions, rng: actions[0])
