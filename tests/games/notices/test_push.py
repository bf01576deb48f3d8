"""Subscribing, what a push service may answer, and how a subscription ends."""

import time
from datetime import datetime
from itertools import repeat

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.test import Client
from django.utils.http import http_date

from games.models import Device
from games.notices import push
from games.notices.quiet import quiet_spell_at
from tests.games.helpers import Browser
from tests.games.notices.helpers import deliver, subscribe
from tests.games.notices.stand_ins import decode, decrypt
from tests.support.guests import seated

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def devices(guest):
    return guest.ok("GET", "/me/notices")["devices"]


def subscribe_in(browser, service):
    inbox = service.subscriber(push.public_key())
    assert browser.call("POST", "/me/push", inbox.subscription).status_code == 201
    return inbox


def endpoints():
    return set(Device.objects.values_list("address", flat=True))


def test_the_stand_in_reads_the_example_in_rfc_8291():
    key = int.from_bytes(decode("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = decode(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAm"
        "S6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Q"
        "ulcy4a-fN"
    )
    text = decrypt(
        body, ec.derive_private_key(key, ec.SECP256R1()), decode("BTBZMqHH6r4Tts7J_aSIgg")
    )
    assert text == b"When I grow up, I want to be a watermelon"


def test_only_https_on_a_known_service_is_trusted(settings):
    """Nothing is sent to any of these."""
    settings.KORCHMA_PUSH_HOSTS = ["push.example:8443", "*.own.example"]
    trusted = (
        "https://fcm.googleapis.com/fcm/send/a:b",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://web.push.apple.com:443/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
        "https://push.example:8443/a",
        "https://a.own.example:9/a",
    )
    refused = (
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.evil.example/a",
        "https://fcm.googleapis.com@evil.example/a",
        "https://evil.example\\@fcm.googleapis.com/a",
        "https://evil.example#.push.apple.com/a",
        "https://evilpush.apple.com/a",
        "https://fcm.googleapis.com/a\nb",
        "https://push.example/a",
        "https://a.own.example:99999/a",
        "",
    )
    assert [each for each in (*trusted, *refused) if push.is_trusted(each)] == list(trusted)


def test_a_bad_subscription_is_refused_with_its_cause(masha, push_service):
    good = push_service.subscriber("").subscription
    for change, cause in (
        ({"endpoint": good["endpoint"].replace("https", "http")}, "KORCHMA_PUSH_HOSTS"),
        ({"endpoint": good["endpoint"] + "a" * 2000}, "limit is 2000"),
        ({"keys": {**good["keys"], "auth": "c2hvcnQ"}}, "16 bytes"),
        ({"keys": {**good["keys"], "p256dh": "B" + "A" * 86}}, "P-256"),
        ({"keys": {**good["keys"], "p256dh": "ключ"}}, "base64url"),
        ({"keys": {}}, "keys.p256dh is missing"),
    ):
        response = masha.call("POST", "/me/push", good | change)
        assert response.status_code == 422
        assert cause in response.json()["error"]["message"]
    for change in (
        {"zone": "Mars/Olympus"},
        {"zone": "../x"},
        {"zone": "Europe"},
        {"end": "23:00"},
        {"zone": "Etc/Unknown", "offset": 24 * 60},
    ):
        hours = {"start": "23:00", "end": "08:00", "zone": "UTC"} | change
        assert masha.refused("PUT", "/me/quiet-hours", hours) == (422, "invalid")
    assert devices(masha) == []


def test_the_service_learns_neither_the_room_nor_the_names(masha, petya, push_service):
    inbox = subscribe(petya, push_service, User_Agent=IPHONE)
    room = seated(petya, masha, visibility="private")
    deliver()
    [told] = inbox.take()
    assert room in told["text"]
    assert room not in str(told["headers"])
    [device] = devices(petya)
    assert (device["label"], device["failures"]) == ("Safari, iPhone", 0)
    assert device["sent_at"]


@pytest.mark.parametrize(
    ("status", "fate"),
    [
        *zip((404, 410), repeat("ended")),
        *zip((400, 401, 403, 413, 307), repeat("dropped")),
        *zip((406, 429, 500, 503), repeat("repeated")),
    ],
)
@pytest.mark.no_cluster
def test_each_answer_of_a_push_service(masha, petya, push_service, status, fate):
    inbox, elsewhere = subscribe(petya, push_service), push_service.subscriber("")
    inbox.errors = [(status, {"Location": elsewhere.subscription["endpoint"]})]
    seated(petya, masha)
    deliver(minutes=30)
    outcome = (inbox.requests, len(inbox.take()), [each["failures"] for each in devices(petya)])
    assert outcome == {"ended": (1, 0, []), "dropped": (1, 0, [1]), "repeated": (2, 1, [0])}[fate]
    assert elsewhere.requests == 0


@pytest.mark.parametrize("as_date", [False, True])
@pytest.mark.no_cluster
def test_retry_after_holds_back_all_of_that_devices_notices(masha, petya, push_service, as_date):
    inbox = subscribe(petya, push_service)
    inbox.errors = [(429, {"Retry-After": http_date(time.time() + 600) if as_date else "600"})]
    seated(petya, masha)
    seated(petya, masha)
    deliver(minutes=8)
    assert inbox.requests == 1
    deliver(minutes=3)
    assert inbox.titles() == ["Your turn"] * 2


def test_a_host_that_is_no_longer_trusted_gets_nothing(masha, petya, push_service, settings):
    inbox = subscribe(petya, push_service)
    settings.KORCHMA_PUSH_HOSTS = []
    seated(petya, masha)
    deliver()
    assert inbox.requests == 0


def test_leaving_a_browser_ends_its_notices_and_no_others(guest, push_service):
    phone, laptop, tablet = Browser("Ann"), Browser(), Browser()
    code = phone.call("POST", "/me/recovery-code").json()
    for each in (laptop, tablet):
        each.call("POST", "/session/code", code)
    kept, *_rest = (subscribe_in(each, push_service) for each in (phone, laptop, tablet))
    # A first password changes the session's key, and signs nobody out.
    login = {"username": "ann", "password": "a long enough one"}
    assert laptop.call("PUT", "/me/login", login).status_code == 200
    assert len(endpoints()) == 3
    laptop.call("DELETE", "/session")
    assert len(endpoints()) == 2
    tablet.call("POST", "/session/code", guest("Bo").ok("POST", "/me/recovery-code"))
    assert endpoints() == {kept.subscription["endpoint"]}

    laptop.call("POST", "/session/code", code)
    own = subscribe_in(laptop, push_service)
    renewed = {**login, "password": "quite another one", "old_password": login["password"]}
    laptop.call("PUT", "/me/login", renewed)
    assert endpoints() == {own.subscription["endpoint"]}
    laptop.call("DELETE", "/me/push", {})
    assert endpoints() == set()


def test_an_endpoint_belongs_to_whoever_subscribed_last(masha, petya, push_service):
    inbox = subscribe(petya, push_service)
    seated(petya, masha)
    for _twice in range(2):
        masha.ok("POST", "/me/push", inbox.subscription)
    deliver()
    assert [len(devices(each)) for each in (petya, masha)] == [0, 1]
    assert inbox.take() == []


def test_notices_follow_a_change_of_language(guest, push_service):
    ann = Browser("Ann")
    inbox = subscribe_in(ann, push_service)
    token = ann.client.cookies["csrftoken"].value
    ann.client.post("/language", {"language": "ru", "csrfmiddlewaretoken": token})
    ann.call("POST", f"/me/devices/{Device.objects.get().id}/test")
    deliver()
    assert inbox.titles() == ["Уведомления работают"]


def test_a_renewal_keeps_the_device_and_what_waits_for_it(guest, push_service):
    ann = Browser("Ann")
    old, new = subscribe_in(ann, push_service), push_service.subscriber(push.public_key())
    device = Device.objects.get().id
    ann.call("POST", f"/me/devices/{device}/test")
    # As the service worker does it, with no sight of the cookies.
    token = {"X-CSRFToken": ann.call("GET", "/session/csrf").json()["token"]}
    renewed = ann.client.put("/api/v1/me/push", new.subscription, "application/json", headers=token)
    deliver()
    assert (renewed.json()["id"], old.requests, new.titles()) == (device, 0, ["Notices work"])


def test_a_browser_renews_what_its_service_ended_but_not_what_its_player_did(guest, push_service):
    phone, laptop = Browser("Ann"), Browser()
    laptop.call("POST", "/session/code", phone.call("POST", "/me/device-link").json())
    old, new = subscribe_in(phone, push_service), push_service.subscriber(push.public_key())
    old.errors = [410]
    phone.call("POST", f"/me/devices/{Device.objects.get().id}/test")
    deliver()
    assert endpoints() == set()
    device = phone.call("PUT", "/me/push", new.subscription).json()["id"]
    laptop.call("DELETE", f"/me/devices/{device}")
    assert phone.call("PUT", "/me/push", new.subscription).status_code == 404
    subscribe_in(phone, push_service)
    assert phone.call("PUT", "/me/push", new.subscription).status_code == 200
    assert endpoints() == {new.subscription["endpoint"]}


@pytest.mark.parametrize(
    ("site", "tried"),
    [
        ("https://korchma.example.org", ["https"]),
        ("https://korchma.local", ["mailto"]),
        ("https://korchma", ["mailto"]),
        ("https://192.168.1.5", ["mailto"]),
        ("https://[fd00::5]:8443", ["mailto"]),
        ("https://korchma.home.arpa", ["mailto"]),
        ("https://korchma.attic", ["https", "mailto"]),
    ],
)
@pytest.mark.no_cluster
def test_the_contact_is_one_that_apple_takes(petya, push_service, settings, site, tried):
    inbox = subscribe(petya, push_service)
    petya.ok("POST", f"/me/devices/{inbox.id}/test")
    settings.KORCHMA_URL = site
    deliver()
    assert inbox.titles() == ["Notices work"]
    assert [each.partition(":")[0] for each in inbox.contacts] == tried


def test_each_services_reason_is_logged_without_the_subscription(petya, push_service, caplog):
    inbox = subscribe(petya, push_service)
    endpoint = inbox.subscription["endpoint"]
    for reason, answer in {
        "VapidPkHashMismatch": (400, {}, [b'{"reason":"VapidPkHashMismatch"}']),
        "is not authorized": (403, {}, [f"{endpoint}\nis not authorized".encode()]),
        "Channel expired": (410, {"X-WNS-Error-Description": "Channel expired"}),
    }.items():
        inbox.errors = [answer]
        petya.ok("POST", f"/me/devices/{inbox.id}/test")
        deliver()
        assert reason in caplog.text
    assert endpoint[-20:] not in caplog.text


@pytest.mark.parametrize(
    ("zone", "offset", "kept", "start"),
    [
        ("Etc/Unknown", 330, "UTC+05:30", "17:30"),
        ("", -210, "UTC-03:30", "02:30"),
        ("Etc/Unknown", 0, "UTC", "23:00"),
        ("+03:00", None, "+03:00", "20:00"),
        ("Asia/Tokyo", 60, "Asia/Tokyo", "14:00"),
    ],
)
def test_quiet_hours_in_a_zone_with_no_name_go_by_its_offset(masha, zone, offset, kept, start):
    hours = {"start": "23:00", "end": "08:00", "zone": zone, "offset": offset}
    masha.ok("PUT", "/me/quiet-hours", hours)
    assert masha.ok("GET", "/me/notices")["quiet_hours"]["zone"] == kept
    beginning = datetime.fromisoformat(f"2030-01-01T{start}Z")
    assert quiet_spell_at(masha.id, beginning).start == beginning


def app_code(browser, agent=IPHONE):
    manifest = browser.client.get("/manifest.webmanifest", headers={"User-Agent": agent})
    assert ("no-store" in manifest.headers["Cache-Control"]) == (agent == IPHONE)
    return {"code": manifest.json()["start_url"].partition("#app=")[2]}


def test_an_iphones_manifest_signs_in_one_app(guest, push_service):
    safari, app, thief = Browser("Ann"), Browser(), Browser()
    assert app_code(thief) == app_code(safari, "Android Chrome/120") == {"code": ""}
    code, other = app_code(safari), Browser("Bo").me["id"]
    forged = {"code": f"{other}.{code['code'].partition('.')[2]}"}
    assert thief.call("POST", "/session/code", forged).status_code == 401
    app.call("POST", "/session/code", code)
    assert (app.who(), safari.who()) == ("Ann", "Ann")
    assert thief.call("POST", "/session/code", code).status_code == 401
    code = app_code(safari)
    safari.call("DELETE", "/session")
    assert thief.call("POST", "/session/code", code).status_code == 401


def test_the_manifests_icons_are_as_large_as_it_says(db, settings):
    for icon in Client().get("/manifest.webmanifest").json()["icons"]:
        picture = (settings.ASSETS / icon["src"].lstrip("/")).read_bytes()
        assert picture.startswith(b"\x89PNG")
        assert icon["sizes"] == f"{int.from_bytes(picture[16:20])}x{int.from_bytes(picture[20:24])}"
