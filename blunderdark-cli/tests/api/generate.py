#!/usr/bin/env python3
"""Writes Rust that uses every public item of a release, from its rustdoc JSON. README.md says when and how to run it.

generate.py FOLDER_OF_JSON FOLDER_FOR_RUST
"""

import json
import re
import sys
from pathlib import Path

CRATES = ["blunderdark_core", "blunderdark_data", "blunderdark_gamedata"]
# The one trait that programs may implement.
OPEN_TRAIT = "blunderdark_core::replay::Watcher"
# A line that names one of these needs a feature that is off by default.
OPTIONAL = re.compile(r"blunderdark_core::laws|blunderdark_data|blunderdark_gamedata::sources|schemars::")
RULESETS = ["blunderdark_core::dungeon::Dungeon", "blunderdark_core::farm::Farm"]
STATIC = "'static"
NO_GENERICS = {"params": [], "where_predicates": []}
# Stable Rust can't name these.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}
PRELUDE = {
    "AsRef",
    "Box",
    "Clone",
    "Copy",
    "Default",
    "DoubleEndedIterator",
    "Eq",
    "ExactSizeIterator",
    "Fn",
    "FnMut",
    "FnOnce",
    "From",
    "FromIterator",
    "Into",
    "IntoIterator",
    "Iterator",
    "Option",
    "Ord",
    "PartialEq",
    "PartialOrd",
    "Result",
    "Send",
    "Sized",
    "String",
    "Sync",
    "TryFrom",
    "Unpin",
    "Vec",
}


class Private(Exception):
    """A program can't write this path, because it is private or hidden."""


class Crate:
    """One crate's rustdoc JSON, and the paths by which a program reaches its items."""

    def __init__(self, file, public):
        self.json = json.loads(file.read_text())
        self.name, self.public, self.exports = file.stem, public, []
        self.export(self.item(self.json["root"]), self.name)

    def item(self, id):
        return self.json["index"].get(str(id))

    def export(self, item, path):
        self.exports.append((path, item))
        self.public.setdefault(tuple(self.json["paths"][str(item["id"])]["path"]), path)
        for child in map(self.item, item["inner"].get("module", {}).get("items", [])):
            if use := child["inner"].get("use"):
                assert not use["is_glob"]
                if target := self.item(use["id"]):
                    self.export(target, f"{path}::{use['name']}")
            else:
                self.export(child, f"{path}::{child['name']}")

    def path(self, id):
        """Other crates' items are named without the private modules in which they are defined."""
        if not (known := self.json["paths"].get(str(id))):
            raise Private
        crate, *modules, name = path = known["path"]
        if crate in CRATES:
            if tuple(path) not in self.public:
                raise Private
            return self.public[tuple(path)]
        if crate not in ("alloc", "core", "std"):
            return "::".join([crate.removesuffix("_core"), *(it for it in modules if it in ("de", "ser")), name])
        return name if name in PRELUDE and modules[0] not in ("fmt", "io") else f"std::{modules[0]}::{name}"


class Printer:
    """Prints types and bounds, with `this` in place of `Self`, and `elided` for a lifetime that is left out."""

    def __init__(self, crate, this=None, trait=None, elided=None):
        self.crate, self.this, self.trait, self.elided = crate, this, trait, elided

    def type(self, type):
        ((kind, it),) = type.items()
        match kind:
            case "resolved_path":
                return self.path(it)
            case "generic" | "primitive":
                return self.this if it == "Self" else it
            case "tuple":
                return f"({', '.join(map(self.type, it))}{',' * (len(it) == 1)})"
            case "slice":
                return f"[{self.type(it)}]"
            case "array":
                return f"[{self.type(it['type'])}; {it['len']}]"
            case "borrowed_ref":
                lifetime, target = self.lifetime(it["lifetime"]), self.type(it["type"])
                is_sum = " + " in target and target.startswith(("dyn ", "impl "))
                target = f"({target})" if is_sum else target
                return f"&{lifetime + ' ' if lifetime else ''}{'mut ' * it['is_mutable']}{target}"
            case "impl_trait":
                return f"impl {self.bounds(it)}"
            case "dyn_trait":
                return "dyn " + " + ".join(
                    [self.path(bound["trait"]) for bound in it["traits"]] + [it["lifetime"]] * bool(it["lifetime"])
                )
            case "qualified_path":
                owner, name = self.type(it["self_type"]), it["name"] + self.arguments(it["args"])
                if owner.isidentifier():
                    return f"{owner}::{name}"
                return f"<{owner} as {self.path(it['trait']) if it['trait']['path'] else self.trait}>::{name}"
            case "function_pointer":
                output = it["sig"]["output"]
                return f"fn({', '.join(self.type(input) for _, input in it['sig']['inputs'])})" + (
                    f" -> {self.type(output)}" if output else ""
                )
        raise NotImplementedError(kind)

    def lifetime(self, lifetime):
        return self.elided if lifetime in (None, "'_") and self.elided else lifetime

    def path(self, path, more=()):
        return self.crate.path(path["id"]) + self.arguments(path["args"], more)

    def arguments(self, arguments, more=()):
        arguments = arguments or {}
        if call := arguments.get("parenthesized"):
            inner = Printer(self.crate, self.this, self.trait)
            return f"({', '.join(map(inner.type, call['inputs']))})" + (
                f" -> {inner.type(call['output'])}" if call["output"] else ""
            )
        angled = arguments.get("angle_bracketed", {"args": [], "constraints": []})
        parts = [self.type(it["type"]) if "type" in it else self.lifetime(it["lifetime"]) for it in angled["args"]]
        for it in angled["constraints"]:
            equality = it["binding"].get("equality")
            parts.append(
                f"{it['name']} = {self.type(equality['type'])}"
                if equality
                else f"{it['name']}: {self.bounds(it['binding']['constraint'])}"
            )
        return angle([*parts, *more])

    def bound(self, bound):
        if it := bound.get("trait_bound"):
            binder = angle([param["name"] for param in it["generic_params"]])
            return f"{f'for{binder} ' if binder else ''}{'?' * (it['modifier'] == 'maybe')}{self.path(it['trait'])}"
        if "use" in bound:
            return f"use<{', '.join(name for it in bound['use'] for name in it.values())}>"
        return bound["outlives"]

    def bounds(self, bounds):
        return " + ".join(map(self.bound, bounds))

    def generics(self, *all):
        """The parameters with their bounds, and the `where` clause."""
        lifetimes, types, clauses = [], [], []
        for generics in all:
            for param in generics["params"]:
                if it := param["kind"].get("lifetime"):
                    lifetimes.append(bounded(param["name"], " + ".join(it["outlives"])))
                elif not (it := param["kind"]["type"])["is_synthetic"]:
                    types.append(bounded(param["name"], self.bounds(it["bounds"])))
            clauses += [
                bounded(self.type(it["bound_predicate"]["type"]), self.bounds(it["bound_predicate"]["bounds"]))
                for it in generics["where_predicates"]
            ]
        return lifetimes + types, f" where {', '.join(clauses)}" if clauses else ""


def angle(parts):
    return f"<{', '.join(parts)}>" if parts else ""


def bounded(name, bounds):
    return f"{name}: {bounds}" if bounds else name


def parameter(name, kind):
    return {**NO_GENERICS, "params": [{"name": name, "kind": kind}]}


def written(generics, kinds=("lifetime", "type")):
    """The names of the parameters that a caller can write."""
    return [
        it["name"]
        for it in generics["params"]
        if any(kind in it["kind"] and not it["kind"][kind].get("is_synthetic") for kind in kinds)
    ]


class Uses:
    """The lines that use one exported item. Each is a function that compiles only while the item is as it was."""

    def __init__(self, crate, path, item):
        self.crate, self.path, self.lines = crate, path, [f"use {path} as _;"]
        self.id, self.is_exhaustive = item["id"], is_exhaustive(item)
        ((kind, it),) = item["inner"].items()
        if kind != "module":
            generics = it.get("generics", NO_GENERICS)
            self.generics, self.this = generics, path + angle(written(generics))
            self.printer = Printer(crate, self.this)
            getattr(self, f"of_{kind}")(it)

    def add(self, name, generics, inputs, output, body, printer=None, qualifier=""):
        params, clause = (printer or self.printer).generics(*generics)
        self.lines.append(
            f"{qualifier}fn {name}{angle(params)}({inputs}){f' -> {output}' if output else ''}{clause} {{ {body} }}"
        )

    def members(self, ids):
        return [item for item in map(self.crate.item, ids) if item]

    def call(self, name, callee, function, outer=(), this=None, trait=None):
        """Passes the old arguments on, and returns the result as the old type."""
        printer, own = Printer(self.crate, this, trait), []
        inputs = [
            ("this" if name == "self" else f"a{place}", type)
            for place, (name, type) in enumerate(function["sig"]["inputs"])
        ]
        result = printer
        # Outside a method, a result no longer borrows from `self` unless it says so.
        if inputs and inputs[0][0] == "this" and (receiver := inputs[0][1].get("borrowed_ref")):
            if not receiver["lifetime"]:
                own = [parameter("'this", {"lifetime": {"outlives": []}})]
                inputs[0] = ("this", {"borrowed_ref": {**receiver, "lifetime": "'this"}})
            result = Printer(self.crate, this, trait, receiver["lifetime"] or "'this")
        types = angle(written(function["generics"], ["type"]))
        self.add(
            name,
            [*outer, *own, function["generics"]],
            ", ".join(f"{name}: {printer.type(type)}" for name, type in inputs),
            function["sig"]["output"] and result.type(function["sig"]["output"]),
            f"{callee}{types and '::' + types}({', '.join(name for name, _ in inputs)})",
            printer,
            "const " * function["header"]["is_const"],
        )

    def of_function(self, it):
        self.call("call", self.path, it)

    def of_constant(self, it):
        self.lines.append(f"const VALUE: {self.printer.type(it['type'])} = {self.path};")

    def of_static(self, it):
        self.add(
            "value", [], "", f"*const {Printer(self.crate, elided=STATIC).type(it['type'])}", f"&raw const {self.path}"
        )

    def of_type_alias(self, it):
        self.add("alias", [self.generics], f"it: {self.this}", self.printer.type(it["type"]), "it")

    def fields(self, name, path, shape, is_exhaustive):
        """Binds each public field. Without `..`, the pattern also fails on a new field or `non_exhaustive`."""
        if isinstance(shape, str):
            ids, is_whole = [], True
        elif "tuple" in shape:
            ids, is_whole = shape["tuple"], None not in shape["tuple"]
        else:
            (named,) = shape.values()
            ids, is_whole = named["fields"], not named["has_stripped_fields"]
        fields, rest = self.members(ids), [] if is_whole and is_exhaustive else [".."]
        if isinstance(shape, str) and not rest:
            pattern = path
        elif "tuple" in shape and not rest:
            pattern = f"{path}({', '.join('f' + it['name'] for it in fields)})"
        else:
            bindings = [f"{it['name']}: f{place}" for place, it in enumerate(fields)]
            pattern = f"{path} {{ {', '.join(bindings + rest)} }}"
        # A raw pointer, unlike a reference, doesn't turn into one to another type by `Deref`.
        checks = "".join(
            f"let _: *const {self.printer.type(it['inner']['struct_field'])} = &raw const f{place}; "
            for place, it in enumerate(fields)
        )
        self.add(name, [self.generics], f"it: {self.this}", None, f"if let {pattern} = it {{ {checks}}}")

    def of_struct(self, it):
        self.fields("fields", self.path, it["kind"], self.is_exhaustive)
        self.impls(it["impls"])

    def of_enum(self, it):
        variants = self.members(it["variants"])
        for variant in variants:
            self.fields(
                f"variant_{variant['name']}",
                f"{self.path}::{variant['name']}",
                variant["inner"]["variant"]["kind"],
                is_exhaustive(variant),
            )
        if self.is_exhaustive and not it["has_stripped_variants"]:
            arms = " | ".join(f"{self.path}::{variant['name']} {{ .. }}" for variant in variants)
            self.add("exhaustive", [self.generics], f"it: {self.this}", None, f"match it {{ {arms} => {{}} }}")
        self.impls(it["impls"])

    def impls(self, ids):
        # The traits that are asked of one type under one set of bounds share a line.
        lines = {}
        for it in (item["inner"]["impl"] for item in self.members(ids)):
            if it["blanket_impl"] or it["is_negative"]:
                continue
            if not it["trait"]:
                self.inherent(it)
            elif it["trait"]["path"].split("::")[-1] not in UNSTABLE_TRAITS and is_public(self.crate, it["trait"]):
                bound = self.promise(it)
                for this, generics in self.subjects(it):
                    lines.setdefault((this, json.dumps(generics), bool(OPTIONAL.search(bound))), []).append(bound)
        for place, ((this, generics, _), bounds) in enumerate(lines.items()):
            self.add(f"traits_{place}", [json.loads(generics)], f"it: {this}", f"impl {' + '.join(bounds)}", "it")

    def inherent(self, impl):
        this, generics = self.printer.type(impl["for"]), [impl["generics"]]
        for member in self.members(impl["items"]):
            callee = f"<{this}>::{member['name']}"
            if function := member["inner"].get("function"):
                self.call(f"method_{member['name']}", callee, function, generics, this)
            else:
                type = Printer(self.crate, this, elided=STATIC).type(member["inner"]["assoc_const"]["type"])
                self.add(f"constant_{member['name']}", generics, "", type, callee, qualifier="const ")

    def promise(self, impl):
        """The trait as a bound, with its associated types. One that has parameters of its own gets a line."""
        this, types = self.printer.type(impl["for"]), []
        printer = Printer(self.crate, this, elided="'any")
        for member in self.members(impl["items"]):
            if it := member["inner"].get("assoc_type"):
                if parameters := angle(written(it["generics"])):
                    type = f"<{this} as {printer.path(impl['trait'])}>::{member['name']}{parameters}"
                    self.add(f"type_{member['name']}", [it["generics"]], f"it: {type}", printer.type(it["type"]), "it")
                else:
                    types.append(f"{member['name']} = {printer.type(it['type'])}")
        bound = printer.path(impl["trait"], types)
        return f"for<'any> {bound}" if "'any" in bound else bound

    def subjects(self, impl):
        """The types that a trait is asked of, each with its generics."""
        this, generics = self.printer.type(impl["for"]), impl["generics"]
        if not impl["is_synthetic"]:
            return [(this, generics)]
        # Rustdoc leaves the type's own bounds out of an auto trait's.
        generics = {**generics, "params": self.generics["params"]}
        others = {key: [it for it in parts if '"R"' not in json.dumps(it)] for key, parts in generics.items()}
        if others["where_predicates"] == generics["where_predicates"]:
            return [(this, generics)]
        # Conditions on the ruleset `R` only reflect private fields, so each ruleset takes its place.
        return [(re.sub(r"\bR\b", ruleset, this), others) for ruleset in RULESETS]

    def of_trait(self, it):
        printer, members = Printer(self.crate, "This", self.this), self.members(it["items"])
        this = parameter("This", {"type": {"bounds": [{"outlives": self.this}], "is_synthetic": False}})
        outer = [self.generics, this]

        def promises(name, type, bounds, generics=NO_GENERICS):
            bounds = [
                it for it in bounds if "trait_bound" not in it or is_public(self.crate, it["trait_bound"]["trait"])
            ]
            self.add(
                name,
                [*outer, generics],
                f"it: {type}",
                "impl " + " + ".join(["Sized", *map(printer.bound, bounds)]),
                "it",
                printer,
            )

        promises("supertraits", "This", it["bounds"])
        for member in members:
            name, ((kind, inner),) = member["name"], member["inner"].items()
            callee = f"<This as {self.this}>::{name}"
            if kind == "function":
                self.call(f"method_{name}", callee, inner, outer, "This", self.this)
            elif kind == "assoc_type":
                promises(f"type_{name}", callee + angle(written(inner["generics"])), inner["bounds"], inner["generics"])
            else:
                self.add(
                    f"constant_{name}",
                    outer,
                    "",
                    Printer(self.crate, "This", elided=STATIC).type(inner["type"]),
                    callee,
                    printer,
                )
        if it["is_dyn_compatible"]:
            self.add("dynamic", [self.generics], f"it: &dyn {self.this}", None, "")
        # An implementation for a type of these crates is used with that type.
        for impl in (item["inner"]["impl"] for item in self.members(it["implementations"])):
            if "tuple" in impl["for"]:
                self.add("for_unit", [impl["generics"]], "", f"impl {printer.path(impl['trait'])}", "")
        if self.path == OPEN_TRAIT:
            self.implement("Least", [member for member in members if not member["inner"]["function"]["has_body"]])
            self.implement("Most", members)

    def implement(self, type, methods):
        def method(name, sig):
            inputs = ", ".join(f"{name}: {printer.type(type)}" for name, type in sig["inputs"])
            return f"fn {name}({inputs}) -> {printer.type(sig['output'] or {'tuple': []})} {{ unimplemented!() }}"

        printer = Printer(self.crate, "Self")
        body = " ".join(method(it["name"], it["inner"]["function"]["sig"]) for it in methods)
        self.lines += [
            f"struct {type};",
            f"impl{angle(printer.generics(self.generics)[0])} {self.this} for {type} {{ {body} }}",
        ]


def is_public(crate, path):
    try:
        return bool(crate.path(path["id"]))
    except Private:
        return False


def is_exhaustive(item):
    return "non_exhaustive" not in item["attrs"]


def write(crate, file):
    """Writes a module for each item, and in it a line for each use, so that an error points at what was lost."""
    lines = [
        f"// Generated by generate.py from the rustdoc of {crate.name} {crate.json['crate_version']}. See README.md."
    ]
    for path, item in sorted(crate.exports, key=lambda it: it[0]):
        is_optional = bool(OPTIONAL.search(path))
        gate = '#[cfg(feature = "all")] '
        lines.append(f"{gate * is_optional}mod {path.replace('::', '_').removeprefix(crate.name + '_')} {{")
        lines += [
            f"    {gate * bool(not is_optional and OPTIONAL.search(line))}{line}"
            for line in Uses(crate, path, item).lines
        ]
        lines.append("}")
    file.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    source, target = map(Path, sys.argv[1:])
    public = {}
    for name in CRATES:
        write(Crate(source / f"{name}.json", public), target / f"{name.removeprefix('blunderdark_')}.rs")
