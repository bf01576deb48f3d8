"""The heroes. Their Life is in the printed rules; their dice belong to an edition."""

#: Each hero's starting Life, which is also the most that they can have.
LIFE = {
    "elien": 32,
    "gaet": 22,
    "shet": 28,
    "urain": 30,
    "askutakhe": 28,
    "gerfegest": 25,
    "levorgo": 20,
    "oira": 23,
    "tara": 23,
}
