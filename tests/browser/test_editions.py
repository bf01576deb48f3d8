"""The editor of editions, on a phone."""

import json

from playwright.sync_api import expect

from tests.browser.people import PHONE


def test_a_card_is_entered_saved_past_a_conflict_and_played(person):
    ann = person("Ann", **PHONE)
    ann.excuse("status of 409")
    ann.page.goto("/editions")
    tara = ann(".dice-rows > li", has_text="Tara")
    expect(tara).to_contain_text("31%")
    tara.get_by_role("button", name="Side 6: Card").tap()
    expect(tara.get_by_role("button", name="Side 6: Sword")).to_be_visible()
    expect(tara).to_contain_text("36%")

    ann(".pills label", has_text="Cards").tap()
    ann.press("Remove all cards")
    ann("dialog .primary").tap()
    expect(ann(".part > .problems")).to_be_in_viewport()
    ann.press("Undo (Ctrl+Z)")
    ann.press("Add a card")
    ann.press("Remove the card")
    expect(ann(".card-heading").nth(13)).to_be_in_viewport()
    ann.press("Add a card")
    ann.page.get_by_label("Printed text in Russian").fill(" <b>Два  урона</b> ")
    ann.page.get_by_label("Effect").select_option(label="Deal damage")
    expect(ann(".card-form .problems")).to_contain_text("Needs a name")
    assert ann.misfits() == []
    ann.page.reload()
    ann("#verdict button").tap()
    expect(ann.page.get_by_label("Name in English")).to_be_focused()
    ann.page.get_by_label("Name in Russian").fill("Молния")
    ann.press("Save")
    expect(ann(".draft-status")).to_have_text("All changes are saved.")

    saved = ann("[data-edition]").first.get_attribute("data-edition")
    ann.page.get_by_role("button", name="Copies: more").tap()
    ann.api.ok("PATCH", f"/editions/{saved}", {"damage": [1, 3, 9]})
    ann.press("Save")
    expect(ann("dialog .versions")).to_contain_text("Damage: 1, 3, 9")
    ann.press("Replace the saved one")
    expect(ann(".draft-status")).to_have_text("All changes are saved.")

    with ann.page.expect_download() as download:
        ann.button("Download").first.tap()
    card = json.loads(download.value.path().read_bytes())["deck"][-1]
    assert card == {
        "id": "card-15",
        "name": {"ru": "Молния"},
        "copies": 2,
        "effect": "deal_damage",
        "amount": 2,
        "text": {"ru": "<b>Два урона</b>"},
    }
    ann.button("Play").first.tap()
    expect(ann("dialog select")).to_have_value(saved)
    ann("dialog footer button").tap()
    assert ann.api.look(ann.room)["setup"]["edition"]["deck"][-1] == card
    expect(ann("main")).to_contain_text("A player's edition")


def test_a_card_renamed_in_one_language_says_so_and_is_printed_unsaved(person):
    ann = person(**PHONE)
    ann.page.goto("/editions")
    ann(".pills label", has_text="Cards").tap()
    ann(".card-heading").first.tap()
    old = ann.page.get_by_label("Name in Russian").input_value()
    ann.page.get_by_label("Name in English").fill("Mead")
    expect(ann(".left-behind")).to_contain_text(old)
    ann.press("Show everyone the new words")
    expect(ann.page.get_by_label("Name in Russian")).to_have_value("")
    expect(ann(".left-behind")).to_have_count(0)
    ann(".desk").get_by_role("button", name="Print").tap()
    expect(ann(".cut-cards li").first).to_contain_text("Mead")
