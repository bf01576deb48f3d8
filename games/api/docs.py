"""The OpenAPI description as a page, in the tavern's own style."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

from games.rules.ruleset import Json


class ApiPage(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        schema = api.get_openapi_schema()
        routes = [
            _route(method, path, operation)
            for path, operations in schema["paths"].items()
            for method, operation in operations.items()
        ]
        shapes = [
            (name, shape.get("description", "").split("`"), _fields(shape))
            for name, shape in sorted(schema["components"]["schemas"].items())
            if "properties" in shape
        ]
        context = {"info": schema["info"], "routes": routes, "shapes": shapes}
        return render(request, "games/api.html", context)


def _route(method: str, path: str, operation: Json) -> Json:
    status, answer = min(operation["responses"].items())
    body = operation.get("requestBody")
    about = operation.get("description") or f"{operation['summary'].capitalize()}."
    return {
        "tag": operation["tags"][0],
        "method": method.upper(),
        "steps": path.split("/")[1:],
        # Every second part is code.
        "about": about.split("`"),
        "needs_player": "security" in operation,
        "query": [each["name"] for each in operation["parameters"] if each["in"] == "query"],
        "body": body and (body.get("description") or _content(body)),
        "answer": f"{status} {_content(answer)}",
    }


def _content(message: Json) -> str:
    return _type(message["content"]["application/json"]["schema"]) if "content" in message else ""


def _fields(shape: Json) -> list[str]:
    required = shape.get("required", ())
    return [
        f"{name}{'' if name in required else '?'}: {_type(field)}"
        for name, field in shape["properties"].items()
    ]


def _type(schema: Json) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(map(_type, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(f'"{each}"' for each in schema["enum"])
    if "items" in schema:
        return f"[{_type(schema['items'])}]"
    return str(schema.get("type", "any"))
