"""The targets, and the figures as tables for people and as one line of JSON."""

import json
import operator

from tests.benchmarks.rounds import Ratio

SIGNS = {">=": operator.ge, "<=": operator.le}
TARGETS = {
    "throughput_vs_durable_peer": (">=", 2.0),
    "throughput_vs_memory_peer": (">=", 0.4),
    "slow_disk_throughput": None,
    "latency_vs_durable_peer": ("<=", 1.0),
    "latency_synced_vs_durable_peer": None,
    "hunt_move_vs_duel": ("<=", 1.3),
    "hunt_move_vs_watched_duel": None,
    "hunt_move_stored_kb": ("<=", 1.5),
    "http_move_vs_socket": ("<=", 2.0),
    "fanout_vs_bare_daphne": ("<=", 0.5),
    "long_game_cost": ("<=", 1.1),
    "big_history_cost": ("<=", 1.5),
    "big_club_cost": ("<=", 1.5),
    "kb_per_socket": ("<=", 50),
    "worst_stall": ("<=", 25),
    "peak_process_mb": ("<=", 300),
    "cold_invite_seconds": ("<=", 1.5),
    "warm_invite_requests": ("<=", 6),
    "phone_longest_task_ms": ("<=", 100),
    "phone_idle_frames": ("<=", 0),
    "solving_vs_release_2": ("<=", 0.333),
    # The evaluator's own margins.
    "solving_turns_apart_percent": ("<=", 0.2),
    "solving_chances_apart_points": ("<=", 0.3),
    "first_chance_seconds": ("<=", 1.0),
    "all_processes_mb": ("<=", 350),
    "all_processes_resident_mb": None,
    "lobbies_core_pages": ("<=", 0.2),
    "lobbies_core_programs": ("<=", 0.2),
    "address_mb_an_hour": None,
    "kills_faults": ("<=", 0),
    "memory_growth": ("<=", 1.05),
}
#: Above this share of its core, the load may be what holds a server back.
BUSY_LOAD = 0.8
#: How far another server's pushes may be from the size of Korchma's.
SIZE_TOLERANCE = 0.15


def print_measure(name, raw):
    """A column for each server and a row for each figure, or the other way if that is narrower."""
    keys = dict.fromkeys(key for figures in raw.values() for key in figures)
    rows = [
        [key, *(_number(figures[key]) if key in figures else "" for figures in raw.values())]
        for key in keys
        if not key.endswith("_by_round")
    ]
    table = [[name.upper(), *raw], *rows]
    _print_table(list(zip(*table, strict=True)) if len(raw) > len(rows) else table)
    for server, figures in raw.items():
        if figures.get("load_cpu_share", 0) > BUSY_LOAD:
            print(f"Beware: the load was nearly flat out, so {server} may be faster than this.")
        size = "korchma" in raw and figures.get("push_bytes")
        if size and abs(size / raw["korchma"]["push_bytes"] - 1) > SIZE_TOLERANCE:
            print(f"Beware: the pushes of {server} are not the size of Korchma's.")


def print_summary(figures, raw):
    """A measure that was not taken, or failed, is null in the JSON."""
    spreads = {key: each.spread for key, each in figures.items() if isinstance(each, Ratio)}
    rows = [["MEASURE", "figure", "by round", "target", ""]]
    for key, figure in figures.items():
        rows.append([key, _number(figure), " to ".join(map(_number, spreads.get(key, [])))])
        if target := TARGETS[key]:
            sign, limit = target
            rows[-1] += [f"{sign} {limit}", "met" if SIGNS[sign](figure, limit) else "MISSED"]
        else:
            rows[-1] += ["none", ""]
    _print_table(rows)
    for name, why in raw["failed"].items():
        print(f"The {name} measure FAILED: {why}")
    print()
    whole = dict.fromkeys(TARGETS) | figures | {"raw": raw | {"spreads": spreads}}
    print(json.dumps(_rounded(whole)))


def _print_table(rows):
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print()
    for first, *rest in rows:
        cells = [cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True)]
        print("  ".join([first.ljust(widths[0]), *cells]).rstrip(), flush=True)


def _number(value):
    return f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.2f}"


def _rounded(value):
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_rounded(each) for each in value]
    return round(value, 3) if isinstance(value, float) else value
