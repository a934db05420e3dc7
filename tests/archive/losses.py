"""Compares what a release offered with what is offered now, and lists whatever was lost.

Each function takes the old value, then the new. An empty list means that there are only additions.
"""

import re

# A later release may add entries to these lists, and to the lists inside them.
GROWING_LISTS = ("actions", "modes")
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def in_answer(old, new, where="", *, growing=False):
    """Objects may gain fields. Lists stay as they were, unless they are `growing`."""
    if isinstance(old, dict) and isinstance(new, dict):
        if old.get("code") == new.get("code") in ("unknown_command", "bad_language"):
            # A later release may add to these sentences: more commands, or the refused word.
            old, new = (
                each | {"detail": re.findall(r"\w+", each["detail"])} for each in (old, new)
            )
            growing = True
        lost = [f"{where}.{key} is gone" for key in old if key not in new]
        for key in filter(new.__contains__, old):
            grows = growing or key in GROWING_LISTS
            lost += in_answer(old[key], new[key], f"{where}.{key}", growing=grows)
        return lost
    if isinstance(old, list) and isinstance(new, list):
        if growing:
            return [
                f"{where} has lost {item!r:.200}"
                for item in old
                if all(in_answer(item, other, growing=True) for other in new)
            ]
        if len(old) != len(new):
            return [f"{where} had {len(old)} items, and has {len(new)}"]
        pairs = enumerate(zip(old, new, strict=True))
        return [loss for index, pair in pairs for loss in in_answer(*pair, f"{where}[{index}]")]
    same = old == new and isinstance(old, bool) == isinstance(new, bool)
    return [] if same else [f"{where} was {old!r:.200}, and is {new!r:.200}"]


def in_surface(old, new, where=""):
    """For the descriptions that surface.py makes."""
    if isinstance(old, list):
        return _in_arguments(old, new, where)
    if not isinstance(old, dict):
        return in_answer(old, new, where)
    lost = [f"{where} {key} is gone" for key in old if key not in new]
    for key in filter(new.__contains__, old):
        lost += in_surface(old[key], new[key], f"{where} {key}")
    return lost


def _in_arguments(old, new, where):
    lost = []
    added = {argument["name"]: (index, argument) for index, argument in enumerate(new)}
    for index, was in enumerate(old):
        name = was["name"]
        new_index, now = added.pop(name, (None, None))
        if now is None:
            lost.append(f"{where}: {name} is gone")
        elif now["kind"] not in (was["kind"], "POSITIONAL_OR_KEYWORD"):
            lost.append(f"{where}: {name} is now {now['kind']}")
        elif was["kind"] in POSITIONAL and new_index != index:
            lost.append(f"{where}: {name} has moved")
        elif was["optional"] and not now["optional"]:
            lost.append(f"{where}: {name} is now required")
    for name, (_, now) in added.items():
        if not now["optional"] and not now["kind"].startswith("VAR_"):
            lost.append(f"{where}: {name} is new and required")
    return lost


def in_schema(old, new):
    """For OpenAPI documents. Every old request stays valid, and every answer keeps its fields."""
    old_shapes, new_shapes = old["components"]["schemas"], new["components"]["schemas"]
    requests = _Shapes(old_shapes, new_shapes, sent_by_client=True)
    answers = _Shapes(old_shapes, new_shapes, sent_by_client=False)
    lost = [f"The shape {name} is gone" for name in old_shapes if name not in new_shapes]
    if "Frame" in old_shapes and "Frame" in new_shapes:  # No route refers to the socket's frames.
        lost += answers.losses(old_shapes["Frame"], new_shapes["Frame"], "Frame")
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            where = f"{method.upper()} {path}"
            if now := new["paths"].get(path, {}).get(method):
                lost += _in_operation(was, now, where, requests, answers)
            else:
                lost.append(f"{where} is gone")
    return lost


def _in_operation(old, new, where, requests, answers):
    def parameters(operation):
        listed = {
            f"{each['name']} in {each['in']}": each for each in operation.get("parameters", [])
        }
        return {
            "properties": {name: each["schema"] for name, each in listed.items()},
            "required": [name for name, each in listed.items() if each.get("required")],
        }

    def bodies(old, new, shapes, where):
        for kind, content in old.get("content", {}).items():
            if now := new.get("content", {}).get(kind):
                yield from shapes.losses(content["schema"], now["schema"], where)
            else:
                yield f"{where}: {kind} is gone"

    kept = {key: old[key] for key in ("operationId", "security") if key in old}
    lost = in_answer(kept, new, where, growing=True)
    lost += requests.losses(parameters(old), parameters(new), where)
    old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
    lost += bodies(old_body, new_body, requests, f"{where} request")
    if new_body.get("required") and not old_body.get("required"):
        lost.append(f"{where}: a body is now required")
    for status, response in old["responses"].items():
        if status in new["responses"]:
            lost += bodies(response, new["responses"][status], answers, f"{where} {status}")
        else:
            lost.append(f"{where}: the status {status} is gone")
    return lost


class _Shapes:
    """Compares JSON Schemas that go one way: from the client, or to it."""

    def __init__(self, old_shapes, new_shapes, *, sent_by_client):
        self.old_shapes, self.new_shapes = old_shapes, new_shapes
        self.sent_by_client = sent_by_client
        self.open_pairs = set()

    def losses(self, old, new, where):
        pair = id(old), id(new)
        if pair in self.open_pairs:  # A shape that contains itself is being compared already.
            return []
        self.open_pairs.add(pair)
        was, now = _choices(old, self.old_shapes), _choices(new, self.new_shapes)
        lost = []
        for choice in was:
            namesakes = [other for other in now if other.get("title") == choice.get("title")]
            lost += min((self._in_choice(choice, one, where) for one in namesakes or now), key=len)
        if self.sent_by_client and "default" in old:
            lost += in_answer({"default": old["default"]}, new, where)
        if not self.sent_by_client and _may_be_null(now) and not _may_be_null(was):
            lost.append(f"{where} may now be null")
        self.open_pairs.remove(pair)
        return lost

    def _in_choice(self, old, new, where):
        if old.get("type") != new.get("type"):
            return [
                f"{where} can no longer be {old.get('title') or old.get('type') or 'as it was'}"
            ]
        lost = []
        if "enum" in old and "enum" in new:
            lost += in_answer(old["enum"], new["enum"], where, growing=True)
        for name, shape in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                lost += self.losses(shape, new["properties"][name], f"{where}.{name}")
            else:
                lost.append(f"{where}.{name} is gone")
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                now = new.get(key)
                lost += self.losses(old[key], now if isinstance(now, dict) else {}, f"{where}[]")
        was_required, required = set(old.get("required", ())), set(new.get("required", ()))
        if self.sent_by_client:
            lost += [f"{where}.{name} is now required" for name in required - was_required]
            lost += [f"{where} has a stricter {key}" for key in _stricter(old, new)]
        else:
            lost += [f"{where}.{name} may now be absent" for name in was_required - required]
        return lost


def _choices(shape, shapes):
    """The plain shapes that a value may have, with references and unions spelt out."""
    if "$ref" in shape:
        return _choices(shapes[shape["$ref"].rpartition("/")[2]], shapes)
    if union := shape.get("anyOf") or shape.get("oneOf"):
        return [choice for member in union for choice in _choices(member, shapes)]
    if isinstance(shape.get("type"), list):
        return [shape | {"type": kind} for kind in shape["type"]]
    return [shape]


def _may_be_null(choices):
    return any(choice.get("type") == "null" for choice in choices)


def _stricter(old, new):
    for key, value in new.items():
        if key in LOWER_BOUNDS:
            stricter = key not in old or value > old[key]
        elif key in UPPER_BOUNDS:
            stricter = key not in old or value < old[key]
        elif key == "enum":
            stricter = key not in old
        else:
            stricter = key in ("pattern", "format") and value != old.get(key)
        if stricter:
            yield key
