import pytest


@pytest.fixture
def company(guest):
    return lambda count: [guest(f"Игрок {number}") for number in range(1, count + 1)]
