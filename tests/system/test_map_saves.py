from concurrent.futures import ThreadPoolExecutor

from tests.support.guests import Guest


def test_of_many_saves_from_one_revision_only_one_is_taken(server):
    with ThreadPoolExecutor(6) as pool:
        masha = Guest(server.url, "Masha")
        saved = masha.ok("POST", "/maps", {"name": "Home", "rows": [["city", "forest"]]})
        path = f"/maps/{saved['id']}"

        def save(changes):
            tab = Guest(server.url)
            tab.headers = masha.headers
            return tab.call("PATCH", path, changes).status_code

        for revision in range(1, 6):
            rivals = [{"name": f"Tab {n}", "revision": revision} for n in range(6)]
            statuses = list(pool.map(save, rivals))
            assert sorted(statuses) == [200, *[409] * 5]
            assert masha.ok("GET", path)["name"] == f"Tab {statuses.index(200)}"
