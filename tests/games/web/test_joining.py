"""Joining scripts and styles. tests/browser/test_arriving.py runs what is joined."""

import pytest
from django.conf import settings

from config.assets.joining import join_module, join_styles
from config.assets.modules import JoiningError

STATIC = settings.STATICFILES_DIRS[0]


def read(path):
    return (STATIC / path).read_text("utf-8")


def test_every_module_and_stylesheet_can_be_joined():
    paths = [path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")]
    for path in paths:
        if path.endswith(".js"):
            assert f'define("{path}"' in join_module(path, "en", read, root="/")
        elif path.endswith(".css"):
            assert "@import" not in join_styles([path], read, root="/")
    russian = join_module("games/text/index.js", "ru", read, root="/")
    assert ("Ваш ход" in russian, "Your turn" in russian) == (True, False)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("export let count = 0;", "a.js has a form that cannot be joined: export let count"),
        ("export default 1;", "cannot be joined: export default"),
        ('export * from "./b.js";', "cannot be joined: export"),
        ('import one from "./b.js";', "cannot be joined: import one"),
        ("export const late = await 1;", "may not await at its top level"),
        ('import "./a.js";', "import one another: a.js"),
        ("const = 1;", "a.js is not valid JavaScript"),
        ('import { two } from "./b.js";', "a.js imports two, which b.js does not export"),
    ],
)
def test_what_would_not_run_as_written_is_refused(text, complaint):
    files = {"a.js": text, "b.js": "export const one = 1;"}
    with pytest.raises(JoiningError, match=complaint):
        join_module("a.js", "en", files.get, root="/")


def test_a_stylesheet_keeps_its_order_and_finds_its_pictures():
    files = {"a/x.css": '@import "../b/y.css";\np {}', "b/y.css": 'i { mask: url("art/i.svg") }'}
    joined = join_styles(["a/x.css"], files.get, root="/static/1/")
    assert joined == 'i { mask: url("/static/1/b/art/i.svg") }\np {}'


@pytest.mark.parametrize(
    "code",
    [
        '"to import(JSON)"',
        "`one\n// two\nexport const three = 3;`",
        '"a/** b" + "c */ d"',
        '"import.meta" + /\\/** é/.source',
        "async () => await thing.import(new.target)",
    ],
)
def test_what_only_looks_like_an_import_or_a_comment_is_left_alone(code):
    files = {"a.js": f"/** Гм. */ export const it = {code};", "games/linker.js": ""}
    assert f"const it = {code};" in join_module("a.js", "en", files.get, root="/")


def test_exports_are_found_whatever_their_layout():
    text = "const x = 1; export {x as a}; export const { b, key: [c], d = x } = {}, e = x;"
    files = {"a.js": text + "export async function* f(g) {}", "games/linker.js": ""}
    assert "export const {a,b,c,d,e,f}=" in join_module("a.js", "en", files.get, root="/")
