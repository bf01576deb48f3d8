"""The JSON API under /api/v1. Its views parse, call a service and answer."""

from games.api import (
    clubs,
    company,
    cups,
    drafts,
    notices,
    orders,
    players,
    records,
    reviews,
    rooms,
)
from games.api.plumbing import api

for part in (records, players, rooms, company, orders, reviews, notices, clubs, cups, drafts):
    api.add_router("", part.router)

__all__ = ["api"]
