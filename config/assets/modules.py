"""Turns an ES module into a function for `static/games/linker.js`, by way of its syntax tree.

Only imports, exports and comments are touched. An importer gets values and not live bindings, so
what could tell the difference is refused: `export let`, and `await` at the top of an exporter.
"""

import json
import posixpath
from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_PARTS = Query(
    _JAVASCRIPT,
    """
    [(import_statement) (export_statement) (comment) (import)] @part
    ((meta_property . "import") @part)
    "await" @await
    """,
)
_FUNCTIONS = {
    "arrow_function",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "method_definition",
}


class JoiningError(Exception):
    pass


class Module:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        #: The names that it takes from each module.
        self.imports: dict[str, set[str]] = {}
        #: Each name that it gives, and the one that it has here.
        self.exports: dict[str, str] = {}
        self._links: list[str] = []

        source = text.encode()
        tree = Parser(_JAVASCRIPT).parse(source)
        if tree.root_node.has_error:
            raise JoiningError(f"{path} is not valid JavaScript")
        found = QueryCursor(_PARTS).captures(tree.root_node)
        body, done = [], 0
        for node in sorted(found.get("part", []), key=lambda each: each.start_byte):
            if node.start_byte >= done:
                body.append(source[done : node.start_byte].decode())
                replacement, done = self._replace(node)
                body.append(replacement)
        body.append(source[done:].decode())

        waits = any(map(_is_at_top_level, found.get("await", [])))
        if waits and self.exports:
            raise JoiningError(f"{path} exports something, so it may not await at its top level")
        self.definition = (
            f"korchmaModules.define({json.dumps(path)},{'async' if waits else ''}($module)=>{{"
            f"{''.join(self._links + body)}\n;return {_braces(self.exports)};}});\n"
        )

    def _replace(self, node: Node) -> tuple[str, int]:
        """What stands in a part's place, and where the source goes on."""
        match node.type:
            case "comment":
                # A line break inside a comment can end a statement.
                return "\n" * ("\n" in _text(node)) or " ", node.end_byte
            case "meta_property":
                return "$module", node.end_byte
            case "import":
                return "$module.import", node.end_byte
            case "import_statement":
                self._import(node)
            case _ if declaration := node.child_by_field_name("declaration"):
                self._export_declaration(node, declaration)
                return "", declaration.start_byte
            case _:
                self._export_list(node)
        return ";", node.end_byte

    def _import(self, statement: Node) -> None:
        clause = _child(statement, "import_clause")
        if clause and _child(clause, "identifier"):
            raise self._refusal(statement)
        whole = clause and _child(clause, "namespace_import")
        names = dict(_renamings(clause and _child(clause, "named_imports")))
        self._link(statement, names, whole and _text(whole.children[-1]))

    def _export_list(self, statement: Node) -> None:
        if not (clause := _child(statement, "export_clause")):
            raise self._refusal(statement)
        for inner, outer in _renamings(clause):
            if statement.child_by_field_name("source"):
                self.exports[outer] = f"$_{outer}"
                self._link(statement, {inner: f"$_{outer}"})
            else:
                self.exports[outer] = inner

    def _export_declaration(self, statement: Node, declaration: Node) -> None:
        if _child(statement, "default") or declaration.children[0].type in ("let", "var"):
            raise self._refusal(statement)
        self.exports |= {name: name for name in _declared(declaration)}

    def _link(self, statement: Node, names: dict[str, str], whole: str | None = None) -> None:
        relative = _text(statement.child_by_field_name("source"))[1:-1]
        if not relative.startswith("."):
            raise self._refusal(statement)
        path = beside(self.path, relative)
        self.imports.setdefault(path, set()).update(names)
        self._links.append(f"const {whole or _braces(names)}=$module.link({json.dumps(path)});")

    def _refusal(self, statement: Node) -> JoiningError:
        line = _text(statement).partition("\n")[0]
        return JoiningError(f"{self.path} has a form that cannot be joined: {line}")


def beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


def _declared(node: Node) -> Iterator[str]:
    """The names that a declaration binds, or a pattern within one."""
    if node.type in ("identifier", "shorthand_property_identifier_pattern"):
        yield _text(node)
    else:
        fields = filter(None, map(node.child_by_field_name, ("name", "left", "value")))
        bound = next(fields, None)
        for each in [bound] if bound else node.named_children:
            yield from _declared(each)


def _renamings(braces: Node | None) -> Iterator[tuple[str, str]]:
    """`{a, b as c}` gives ("a", "a") and ("b", "c")."""
    for each in braces.named_children if braces else []:
        if name := each.child_by_field_name("name"):
            yield _text(name), _text(each.child_by_field_name("alias") or name)


def _is_at_top_level(node: Node) -> bool:
    return node.type not in _FUNCTIONS and (not node.parent or _is_at_top_level(node.parent))


def _child(node: Node, kind: str) -> Node | None:
    return next((each for each in node.children if each.type == kind), None)


def _text(node: Node | None) -> str:
    return ((node and node.text) or b"").decode()


def _braces(names: dict[str, str]) -> str:
    pairs = (key if key == value else f"{key}:{value}" for key, value in names.items())
    return "{" + ",".join(pairs) + "}"
