"""Converts between Python's values and the library's JSON.

JSON holds an amount as text, so that it stays exact. The library's JSON Schemas say which texts are amounts, and those
alone become `Decimal`s: a zombie that is nicknamed "7" keeps a `str`.
"""

import json
import operator
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from decimal import Decimal
from functools import cache
from typing import Any

from . import _native
from .errors import RequestError

Schema = dict[str, Any]
Converter = Callable[[Any], Any]


def percent(text: str) -> Decimal:
    """The share that a percentage stands for: 0.2 for "20%". It does not depend on the caller's decimal context."""
    return Decimal(text.removesuffix("%") + "e-2")


FORMATS: dict[str, Converter] = {"Amount": Decimal, "Total": Decimal, "Percent": percent}
_JSON_TYPES: dict[type, set[str]] = {
    type(None): {"null"},
    bool: {"boolean"},
    int: {"integer", "number"},
    float: {"number"},
    str: {"string"},
    list: {"array"},
    dict: {"object"},
}


def span(length: str | int | timedelta) -> str:
    """A length of game time as the library reads it. A whole number is a count of ticks."""
    if isinstance(length, timedelta):
        minutes, rest = divmod(length, timedelta(minutes=1))
        if rest:
            raise RequestError(f"{length} is not a whole number of minutes")
        return f"{minutes}m"
    return str(length)


def seed(number: int) -> int:
    """A seed that has been checked."""
    number = operator.index(number)
    if not 0 <= number < 2**64:
        raise RequestError(f"a seed is from 0 to 2**64 - 1, and not {number}")
    return number


def _plain(value: object) -> object:
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, timedelta):
        return span(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes | bytearray):
        return list(value)
    if hasattr(value, "tolist"):  # A number or an array of NumPy's.
        return value.tolist()
    raise TypeError(f"a game can't be given a {type(value).__name__}")


def dumps(value: object) -> str:
    return json.dumps(value, default=_plain)


@cache
def definitions() -> dict[str, dict[str, Schema]]:
    """The schema of each type, by name, for `dungeon`, `farm` and `common`."""
    return {part: schema["$defs"] for part, schema in json.loads(_native.schemas()).items()}


def referred(schema: Schema) -> str:
    name: str = schema["$ref"].rsplit("/", 1)[-1]
    return name


def branches(schema: Schema) -> list[Schema]:
    found: list[Schema] = schema.get("oneOf", []) + schema.get("anyOf", [])
    return found


class Decoder:
    """Gives the values in one ruleset's answers their Python types."""

    def __init__(self, ruleset: str) -> None:
        self._schemas = definitions()["common"] | definitions()[ruleset]
        self._named: dict[str, Converter | None] = {}

    def decode(self, value: Any, type_name: str) -> Any:
        """Converts, in place, a value of the named type, or a list of them, or `None`."""
        if isinstance(value, list):
            return [self.decode(item, type_name) for item in value]
        convert = self._of_named(type_name)
        return value if convert is None or value is None else convert(value)

    def _of_named(self, name: str) -> Converter | None:
        if name not in self._named:
            self._named[name] = self._converter(self._schemas[name])
        return self._named[name]

    def _holds_amounts(self, schema: Any, seen: set[str]) -> bool:
        if isinstance(schema, list):
            return any(self._holds_amounts(it, seen) for it in schema)
        if not isinstance(schema, dict):
            return False
        if isinstance(schema.get("format"), str) and schema["format"] in FORMATS:
            return True
        if "$ref" in schema and (name := referred(schema)) not in seen:
            seen.add(name)
            if self._holds_amounts(self._schemas[name], seen):
                return True
        return any(self._holds_amounts(it, seen) for it in schema.values())

    def _converter(self, schema: Schema) -> Converter | None:
        """The function that converts a value of this schema, or `None` if there is nothing to convert."""
        if not self._holds_amounts(schema, set()):
            return None
        if (exact := FORMATS.get(schema.get("format", ""))) is not None:
            return lambda value: exact(value) if isinstance(value, str) else value
        steps = [self._of_reference(schema), self._of_union(schema), self._of_object(schema), self._of_array(schema)]
        steps += map(self._converter, schema.get("allOf", []))
        needed = [step for step in steps if step is not None]

        def convert(value: Any) -> Any:
            for step in needed:
                value = step(value)
            return value

        return needed[0] if len(needed) == 1 else convert

    def _of_reference(self, schema: Schema) -> Converter | None:
        if "$ref" not in schema:
            return None
        name = referred(schema)
        # The type is looked up when it is first needed, since it may contain itself.
        return lambda value: value if (convert := self._of_named(name)) is None else convert(value)

    def _of_union(self, schema: Schema) -> Converter | None:
        choices = [(self._test(it), convert) for it in branches(schema) if (convert := self._converter(it))]

        def convert_choice(value: Any) -> Any:
            for fits, convert in choices:
                if fits(value):
                    return convert(value)
            return value

        return convert_choice if choices else None

    def _test(self, schema: Schema) -> Callable[[Any], bool]:
        """Tells a branch of a union from the others, by its JSON type, its required keys and its tag."""
        if "$ref" in schema:
            schema = self._schemas[referred(schema)] | {key: it for key, it in schema.items() if key != "$ref"}
        types = schema.get("type", ["boolean", "number", "string", "array", "object"])
        allowed = {types} if isinstance(types, str) else set(types)
        classes = {cls for cls, names in _JSON_TYPES.items() if names & allowed}
        required = set(schema.get("required", []))
        properties = schema.get("properties", {}).items()
        tags = {key: it["const"] for key, it in properties if isinstance(it, dict) and "const" in it}.items()
        return lambda value: (
            type(value) in classes and (type(value) is not dict or (tags <= value.items() and required <= value.keys()))
        )

    def _of_object(self, schema: Schema) -> Converter | None:
        known = schema.get("properties", {})
        fields = [(key, convert) for key, it in known.items() if (convert := self._converter(it))]
        others = self._converter(schema.get("additionalProperties", {}))

        def convert_object(value: Any) -> Any:
            if isinstance(value, dict):
                for key, convert in fields:
                    if key in value:
                        value[key] = convert(value[key])
                if others is not None:
                    value.update({key: others(it) for key, it in value.items() if key not in known})
            return value

        return convert_object if fields or others else None

    def _of_array(self, schema: Schema) -> Converter | None:
        first, rest = (
            list(map(self._converter, schema.get("prefixItems", []))),
            self._converter(schema.get("items", {})),
        )

        def convert_array(value: Any) -> Any:
            if isinstance(value, list):
                for index, item in enumerate(value):
                    if (convert := first[index] if index < len(first) else rest) is not None:
                        value[index] = convert(item)
            return value

        return convert_array if rest or any(first) else None


@cache
def decoder(ruleset: str) -> Decoder:
    return Decoder(ruleset)
