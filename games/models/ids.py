"""Ids that serve as links."""

import secrets

#: No look-alikes, in case someone types a link from another screen.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_PATTERN = "[a-z0-9]{1,16}"


def unguessable_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(16))
