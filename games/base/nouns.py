"""A name with what a Russian sentence needs to know about it."""

from typing import Literal, NamedTuple

CASES = ("name", "genitive", "dative", "accusative", "instrumental")


class Noun(NamedTuple):
    english: str
    #: Masculine, feminine, neuter or plural.
    gender: Literal["m", "f", "n", "p"]
    #: Its forms in the order of CASES, with commas between.
    russian: str

    def told_in(self, language: str | None) -> dict[str, str]:
        if language == "ru":
            return {
                "gender": self.gender,
                **dict(zip(CASES, self.russian.split(", "), strict=True)),
            }
        return {"gender": self.gender, "name": self.english}
