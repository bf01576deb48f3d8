"""Kinds of value that requests and Records share."""

from typing import Annotated, Literal

from pydantic import Field

LARGEST = 2**31 - 1
Count = Annotated[int, Field(ge=0, le=LARGEST)]
Salt = Annotated[str, Field(pattern="^[0-9a-fA-F]{0,64}$")]
#: What a browser calls a piece of unsaved work.
DraftKey = Annotated[str, Field(pattern="^[0-9a-z-]{1,32}$")]
Reaction = Literal["cheers", "good_luck", "well_played", "ouch", "wow", "thanks"]
