"""A club is founded and a cup of eight is run, from phones and in Russian."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.clubs.helpers import come, resign
from tests.guests import Guest
from tests.server import eventually

LONG = "Александра Константинопольская-<b>За</b>"


def test_a_cup_of_eight_runs_by_itself_through_a_no_show_and_a_restart(person, server):
    olya, sasha = person(locale="ru", **PHONE), person(locale="ru", **PHONE)
    olya.page.goto("/")
    olya("#clubs a").click()
    olya("#nickname").fill("Оля")
    olya.press("Создать клуб")
    expect(olya("h1")).to_have_text("Оля и компания")
    club, invite = olya.page.url.split("/")[-1].split("?invite=")
    olya.press("Новый кубок")
    olya.press("Объявить кубок")
    olya.page.wait_for_url("**/cups/*?invite=*")
    cup = olya.page.url.split("/")[-1].split("?")[0]

    sasha.page.goto(olya.page.url)
    sasha("#nickname").fill(LONG)
    sasha("[data-character=oira]").click()
    expect(olya("#entrants li")).to_have_text([LONG])
    others = {each.id: each for each in (Guest(server.url, f"Игрок {n}") for n in range(2, 9))}
    for each in others.values():
        each.ok("POST", f"/clubs/{club}/members", {"invite": invite})
        each.ok("POST", f"/cups/{cup}/entrants", {"character": "oira"})
    expect(olya("#entrants li")).to_have_count(8)
    olya.press("Начать")
    olya("dialog .primary").click()

    def matches_of(number):
        def rounds():
            return olya.api.ok("GET", f"/cups/{cup}?invite={invite}")["rounds"]

        return eventually(lambda: rounds()[number - 1 :])[0]

    def play(match):
        for player in match["players"]:
            come(others[player], match["room"])
        resign(others[match["players"][1]], match["room"])

    # Sasha is the first seed, and her first opponent never comes.
    sasha.press("Я здесь")
    expect(sasha(".seated")).to_contain_text("Вы на месте")
    for match in matches_of(1)[1:]:
        play(match)
    for each in (olya, sasha):
        each.excuse("WebSocket|ERR_CONNECTION")
    server.kill()
    server.sql(
        "UPDATE games_match SET deadline = '2001-01-01', due_at = '2001-01-01' "
        "WHERE cup_id = %s AND outcome = ''",
        cup,
    )
    server.start()
    expect(sasha(".result")).to_contain_text("Этот матч решился без игры.")

    for number in (2, 3):
        own, *rest = matches_of(number)
        for match in rest:
            play(match)
        sasha(".result a", has_text="К кубку").click()
        sasha.press("Я здесь")
        expect(sasha(".seated")).to_contain_text("Вы на месте")
        come(others[own["players"][1]], own["room"])
        resign(others[own["players"][1]], own["room"])

    expect(olya(".crowning h2")).to_have_text(LONG)
    expect(olya(".match", has_text="Победа из-за неявки")).to_have_count(1)
    expect(olya(".match a", has_text="Повтор")).to_have_count(6)
    assert olya.misfits() == []
    olya(".banner a").click()
    expect(olya("#champions")).to_contain_text(LONG)
    assert olya.misfits() == []

    olya.press("Новый кубок")
    olya("dialog label", has_text="Охота на единорога").click()
    olya.press("Объявить кубок")
    olya("[data-character=knight]").click()
    expect(olya("#entrants li")).to_have_text(["Оля"])
