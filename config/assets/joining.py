"""Joins modules with all that they import, and stylesheets likewise, so that each is one request.

It is no parser. It reads the forms of `import` and `export` below, at the start of a line as Biome
writes them, and refuses any other. `static/games/linker.js` runs what comes of it.
"""

import json
import posixpath
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

#: The text of a file under `static/`. It raises FileNotFoundError.
Read = Callable[[str], str]

_NAMES = r"\{(?P<names>[\w$,\s]*)\}"
_FROM = r'"(?P<source>\.[^"]+)";'
_IMPORT = re.compile(rf"^import (?:(?:{_NAMES}|\* as (?P<whole>[\w$]+)) from )?{_FROM}", re.M)
_EXPORT_LIST = re.compile(rf"^export {_NAMES}(?:;| from {_FROM})", re.M)
_EXPORT = re.compile(
    r"^export (?=(?:(?:async )?function\*?|class|const) (?P<name>[\w$]+)"
    r"|const [{\[](?P<names>[\w$,\s]*)[}\]] =)",
    re.M,
)
_OTHER_FORM = re.compile(r"^(?:import|export) .*", re.M)
_COMMENT = re.compile(r"/\*\*\s.*?\*/|\n *//[^\n]*", re.S)
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.S)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";', re.M)
_RELATIVE_URL = re.compile(r'url\("(?![#/]|data:)([^"]+)"\)')
_ENGLISH = re.compile(r"(/text/[^/]*)en\.js$")


class JoiningError(Exception):
    pass


@dataclass
class _Module:
    path: str
    language: str
    body: str = ""
    #: For each import: the module, and its names with those that they have here.
    imports: list[tuple[str, dict[str, str]]] = field(default_factory=list)
    exports: dict[str, str] = field(default_factory=dict)

    def take(self, text: str) -> None:
        text = _IMPORT.sub(self._import, _without_comments(text))
        text = _EXPORT.sub(self._export, _EXPORT_LIST.sub(self._export_list, text))
        if other := _OTHER_FORM.search(text):
            raise JoiningError(f"{self.path} has a form that cannot be joined: {other[0]}")
        text = re.sub(r"import(?<![\w$.]import)\(", "$module.import(", text)
        self.body = text.replace("import.meta", "$module")

    def definition(self) -> str:
        # Only a page's own script, which exports nothing, may await at its top level.
        kind = "" if self.exports else "async "
        return (
            f"korchmaModules.define({json.dumps(self.path)},{kind}($module)=>{{\n"
            f"{self.body}return {_braces(self.exports)};}});\n"
        )

    def _import(self, found: re.Match[str]) -> str:
        return self._link(found["source"], _renamings(found["names"] or ""), found["whole"])

    def _link(self, source: str, names: dict[str, str], whole: str | None = None) -> str:
        path = _translated(_beside(self.path, source), self.language)
        self.imports.append((path, names))
        declared = whole or ",".join(names.values())
        link = f"$module.link({json.dumps(path)},($)=>({whole or _braces(names)}=$));"
        return f"let {declared};{link}" if declared else link

    def _export(self, found: re.Match[str]) -> str:
        self.exports |= _renamings(found["name"] or found["names"])
        return ""

    def _export_list(self, found: re.Match[str]) -> str:
        names = _renamings(found["names"])
        if not found["source"]:
            self.exports |= {outer: inner for inner, outer in names.items()}
            return ""
        self.exports |= {outer: f"${outer}" for outer in names.values()}
        return self._link(found["source"], {inner: f"${outer}" for inner, outer in names.items()})


def join_scripts(paths: Iterable[str], language: str, read: Read, *, root: str) -> str:
    """A plain script that runs these in order. `root` is the address of `static/`."""
    entries = [_translated(path, language) for path in paths]
    modules = _with_imports(entries, language, read)
    return _defining(modules, read, root) + f"korchmaModules.start({json.dumps(entries)});\n"


def join_module(path: str, language: str, read: Read, *, root: str) -> str:
    """A module that exports what this one does."""
    path = _translated(path, language)
    modules = _with_imports([path], language, read)
    names = ",".join(modules[path].exports)
    exporting = f"export const {{{names}}}=korchmaModules.run({json.dumps(path)});\n"
    return _defining(modules, read, root) + exporting


def join_styles(paths: Iterable[str], read: Read, *, root: str) -> str:
    def whole(path: str) -> str:
        text = _STYLE_COMMENT.sub("", read(path))
        text = _RELATIVE_URL.sub(lambda url: f'url("{root}{_beside(path, url[1])}")', text)
        return _STYLE_IMPORT.sub(lambda other: whole(_beside(path, other[1])), text)

    return "".join(map(whole, paths))


def _with_imports(paths: list[str], language: str, read: Read) -> dict[str, _Module]:
    modules: dict[str, _Module] = {}

    def add(path: str) -> _Module:
        if path not in modules:
            module = modules[path] = _Module(path, language)
            module.take(read(path))
            for source, names in module.imports:
                if lacking := ", ".join(sorted(names.keys() - add(source).exports.keys())):
                    raise JoiningError(f"{path} imports {lacking}, which {source} does not export")
        return modules[path]

    for path in paths:
        add(path)
    return modules


def _defining(modules: dict[str, _Module], read: Read, root: str) -> str:
    linker = _without_comments(read("games/linker.js"))
    definitions = "".join(module.definition() for module in modules.values())
    return f'"use strict";\n{linker}korchmaModules.root={json.dumps(root)};\n{definitions}'


def _without_comments(text: str) -> str:
    return _COMMENT.sub("", "\n" + text)


def _renamings(names: str) -> dict[str, str]:
    """`a, b as c` is {"a": "a", "b": "c"}."""
    return {words[0]: words[-1] for each in names.split(",") if (words := each.split())}


def _braces(names: dict[str, str]) -> str:
    pairs = (key if key == value else f"{key}:{value}" for key, value in names.items())
    return "{" + ",".join(pairs) + "}"


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _translated(path: str, language: str) -> str:
    """Scripts import the English texts, and get their reader's."""
    return _ENGLISH.sub(rf"\g<1>{language}.js", path)
