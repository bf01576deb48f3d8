"""Joins modules with all that they import, and stylesheets likewise, so that each is one request.

Sent one by one, a table's 140 files take over two seconds on a slow network, even by HTTP/2.
"""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any
from urllib.parse import urljoin

import tinycss2  # type: ignore[import-untyped]

from config.assets.modules import JoiningError, Module, beside

#: The text of a file under `static/`. It raises FileNotFoundError.
Read = Callable[[str], str]

_LINKER = "games/linker.js"
#: Pages share most of their modules.
_parse = lru_cache(maxsize=512)(Module)


def join_scripts(paths: list[str], language: str, read: Read, *, root: str) -> str:
    """A plain script that runs these in order. `root` is the address of `static/`."""
    modules = _with_imports(paths, language, read)
    return _defining(modules, read, root) + f"korchmaModules.start({json.dumps(paths)});\n"


def join_module(path: str, language: str, read: Read, *, root: str) -> str:
    """A module that exports what this one does."""
    modules = _with_imports([path], language, read)
    names = ",".join(modules[path].exports)
    exporting = f"export const {{{names}}}=korchmaModules.run({json.dumps(path)});\n"
    return _defining(modules, read, root) + exporting


def join_styles(paths: Iterable[str], read: Read, *, root: str) -> str:
    return "".join(tinycss2.serialize(_rules(path, read, root)) for path in paths)


def _with_imports(paths: Iterable[str], language: str, read: Read) -> dict[str, Module]:
    modules: dict[str, Module] = {}

    def add(path: str, *importers: str) -> Module:
        if path in importers:
            raise JoiningError(f"Modules import one another: {', '.join(importers)}")
        if path not in modules:
            module = _parse(path, read(_translated(path, language)))
            for source, names in module.imports.items():
                if lacking := sorted(names - add(source, *importers, path).exports.keys()):
                    told = ", ".join(lacking)
                    raise JoiningError(f"{path} imports {told}, which {source} does not export")
            modules[path] = module
        return modules[path]

    for path in paths:
        add(path)
    return modules


def _defining(modules: dict[str, Module], read: Read, root: str) -> str:
    definitions = "".join(module.definition for module in modules.values())
    return f'"use strict";\n{read(_LINKER)}korchmaModules.root={json.dumps(root)};\n{definitions}'


def _translated(path: str, language: str) -> str:
    """Scripts import the English texts, and get their reader's."""
    is_text = posixpath.dirname(path).endswith("/text") and path.endswith("en.js")
    return f"{path.removesuffix('en.js')}{language}.js" if is_text else path


def _rules(path: str, read: Read, root: str) -> Iterator[Any]:
    for rule in tinycss2.parse_stylesheet(read(path), skip_comments=True):
        if rule.type == "error":
            raise JoiningError(f"{path} is not valid CSS: {rule.message}")
        if rule.type == "at-rule" and rule.lower_at_keyword == "import":
            source = tinycss2.parse_one_component_value(rule.prelude)
            if source.type != "string":
                raise JoiningError(f"{path} has a form that cannot be joined: {rule.serialize()}")
            yield from _rules(beside(path, source.value), read, root)
        else:
            _make_urls_whole([rule], root + path)
            yield rule


def _make_urls_whole(nodes: list[Any], sheet: str) -> None:
    """They are relative to their own sheet, and the joined one has another address."""
    for node in nodes:
        if node.type == "function" and node.lower_name == "url":
            url = tinycss2.parse_one_component_value(node.arguments)
            if not url.value.startswith(("#", "data:")):
                url.representation = json.dumps(urljoin(sheet, url.value))
        else:
            _make_urls_whole(
                getattr(node, "content", None) or getattr(node, "arguments", []), sheet
            )
