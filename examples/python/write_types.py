"""Writes the modules of `blunderdark.types` from the JSON Schemas of the installed package.

Run `scripts/python --types` after changing a type that a command or an answer holds. A test fails until then.
"""

import json
import keyword
import re
from pathlib import Path

from blunderdark._json import Schema, branches, definitions, referred

FOLDER = Path(__file__).parent / "package" / "blunderdark" / "types"
GIVEN = ("Command", "Setup")
"""The types that a caller writes. They take any sequence or mapping, and more than one form of a number."""
UNUSED = ("Opening", "Stepped")
COMMON = ("Breakdown", "Message", "Note", "Term")
# For each format, the type in an answer and the types that can be given.
FORMATS = {
    "Amount": ("Decimal", "Decimal | int | str"),
    "Total": ("Decimal", "Decimal | int | str"),
    "Percent": ("Decimal", "str"),
    "Span": ("str", "str | int | timedelta"),
    "Name": ("str", "str"),
    "Seed": ("str", "str | int"),
}
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
IMPORTS = {
    "collections.abc": ["Mapping", "Sequence"],
    "datetime": ["timedelta"],
    "decimal": ["Decimal"],
    "typing": ["Any", "Literal", "NotRequired", "TypeAlias", "TypedDict"],
}


def camel(words: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", words))


class Module:
    def __init__(self, schemas: dict[str, Schema], imported: set[str]) -> None:
        self.schemas = schemas
        self.imported = imported
        """The types that `common` defines for this module."""
        self.named = set(imported)
        self.classes: dict[str, str] = {}
        self.aliases: list[str] = []

    def reference(self, name: str, is_given: bool) -> str:
        """The annotation for a named type. A scalar or a list is written out, and any other is defined once."""
        schema = self.schemas[name]
        if not (branches(schema) or "properties" in schema or "enum" in schema):
            return self.annotation(schema, name, is_given)
        if name not in self.named:
            self.named.add(name)
            if (annotation := self.annotation(schema, name, is_given)) != name:
                self.aliases.append(f"{name}: TypeAlias = {annotation}")
        return name

    def annotation(self, schema: Schema | bool, name: str, is_given: bool) -> str:
        """The annotation for a schema. Any class that it needs is named after `name`."""
        if isinstance(schema, bool):
            return "Any"
        if "$ref" in schema and "properties" in schema:
            own = {key: value for key, value in schema.items() if key != "$ref"}
            return self.annotation(merged(self.schemas[referred(schema)], own), name, is_given)
        if "$ref" in schema:
            return self.reference(referred(schema), is_given)
        if schema.get("format") in FORMATS:
            return FORMATS[schema["format"]][is_given]
        if "const" in schema or "enum" in schema:
            return f"Literal[{', '.join(map(json.dumps, schema.get('enum', [schema.get('const')])))}]"
        if branches(schema):
            shared: Schema = {key: schema[key] for key in ("properties", "required") if key in schema}
            parts = [self.annotation(merged(it, shared), name + label(it), is_given) for it in branches(schema)]
            return union(parts)
        types = schema.get("type", [])
        types = [types] if isinstance(types, str) else types
        return union([SCALARS.get(it) or self.container(it, schema, name, is_given) for it in types] or ["Any"])

    def container(self, kind: str, schema: Schema, name: str, is_given: bool) -> str:
        if kind == "array":
            items = schema.get("prefixItems") or [schema.get("items", True)]
            item = union([self.annotation(it, name + "Item", is_given) for it in items])
            return f"{'Sequence' if is_given else 'list'}[{item}]"
        if "properties" not in schema:
            value = self.annotation(schema.get("additionalProperties", True), name + "Value", is_given)
            return f"{'Mapping' if is_given else 'dict'}[str, {value}]"
        while name in self.classes or (
            name in self.schemas and self.schemas[name].get("properties") != schema["properties"]
        ):
            name += "_"
        self.classes[name] = ""
        fields = {}
        for key, field in schema["properties"].items():
            suffix = "Fields" if name.endswith(camel(key)) else camel(key)
            quoted = json.dumps(self.annotation(field, name + suffix, is_given).replace('"', "'"))
            fields[key] = quoted if key in schema.get("required", []) else f"NotRequired[{quoted}]"
        if all(key.isidentifier() and not keyword.iskeyword(key) for key in fields):
            self.classes[name] = f"class {name}(TypedDict):\n" + "".join(f"    {k}: {v}\n" for k, v in fields.items())
        else:
            lines = "".join(f'    "{key}": {value},\n' for key, value in fields.items())
            self.classes[name] = f'{name} = TypedDict("{name}", {{\n{lines}}})\n'
        return name

    def text(self, title: str) -> str:
        body = "\n\n".join([*self.classes.values(), "".join(f"{alias}\n" for alias in self.aliases)])
        used = {module: [it for it in names if re.search(rf"\b{it}\b", body)] for module, names in IMPORTS.items()}
        imports = "".join(f"from {module} import {', '.join(names)}\n" for module, names in used.items() if names)
        if self.imported:
            imports += "\n" + "".join(f"from .common import {name} as {name}\n" for name in sorted(self.imported))
        return f'"""{title} Generated by `scripts/python --types`: don\'t edit."""\n\n{imports}\n\n{body}'


def merged(schema: Schema, more: Schema) -> Schema:
    """The schema with more properties."""
    if not more:
        return schema
    properties = schema.get("properties", {}) | more.get("properties", {})
    return schema | {"properties": properties, "required": schema.get("required", []) + more.get("required", [])}


def label(branch: Schema) -> str:
    """What a branch of a union is called: its tag, or its only key."""
    properties = branch.get("properties", {})
    tags = [it["const"] for it in properties.values() if isinstance(it, dict) and "const" in it]
    return camel(tags[0] if tags else next(iter(properties), ""))


def union(parts: list[str]) -> str:
    literals = [part.removeprefix("Literal[")[:-1] for part in parts if re.fullmatch(r"Literal\[[^]]*\]", part)]
    others = [part for part in parts if not re.fullmatch(r"Literal\[[^]]*\]", part)]
    return " | ".join(dict.fromkeys([f"Literal[{', '.join(literals)}]"] * bool(literals) + others))


def modules() -> dict[str, str]:
    """The text of each module, by its file's name."""
    texts: dict[str, str] = {}
    common: set[str] = set()
    for part, schemas in sorted(definitions().items(), key=lambda it: it[0] != "common"):
        module = Module(schemas, common & set(schemas))
        for name in COMMON if part == "common" else [*GIVEN, *sorted(set(schemas) - set(UNUSED))]:
            module.reference(name, name in GIVEN)
        if part == "common":
            common = module.named
        title = "The types that both games use." if part == "common" else f"The types of the {part}."
        texts[f"{part}.py"] = module.text(title)
    return texts


if __name__ == "__main__":
    for file, text in modules().items():
        (FOLDER / file).write_text(text, encoding="utf-8")
