//! The shape that a JSON Schema requires of a value. The schemas come from the core's types, so the loader, the editors' hints
//! and the game can't disagree about a format.

use serde_json::{Map, Value as Json};

use crate::language::Spelling;

/// A schema, or a part of one, with the definitions that it may refer to.
#[derive(Clone, Copy)]
pub(crate) struct Schema<'s> {
    root: &'s Json,
    json: &'s Json,
    /// The ruleset whose [spellings](Spelling) apply, if any.
    ruleset: &'s str,
    /// The name under `$defs` that led here, or the key of the choice that holds this. Otherwise it is empty.
    name: &'s str,
}

/// The kinds of value that the formats use.
pub(crate) enum Shape<'s> {
    Anything,
    Flag,
    Whole {
        least: i64,
        most: i64,
    },
    /// Text, which the core can check if it has a `format`.
    Text {
        format: &'s str,
        example: &'s str,
    },
    List {
        item: Schema<'s>,
        least: usize,
        most: usize,
    },
    /// One value, or a list of them.
    OneOrMany(Schema<'s>),
    /// Values by id.
    Table(Schema<'s>),
    Record(Record<'s>),
    /// One of several words, each of which stands alone or is the only key of a mapping.
    Choice(Vec<(&'s str, Option<Schema<'s>>)>),
}

/// A mapping with known keys.
#[derive(Clone, Copy)]
pub(crate) struct Record<'s> {
    schema: Schema<'s>,
    fields: &'s Map<String, Json>,
}

impl<'s> Record<'s> {
    pub(crate) fn field(self, key: &str) -> Option<Schema<'s>> {
        self.fields.get(key).map(|json| self.schema.part(json))
    }

    pub(crate) fn keys(self) -> impl Iterator<Item = &'s str> {
        self.fields.keys().map(String::as_str)
    }

    pub(crate) fn ruleset(self) -> &'s str {
        self.schema.ruleset
    }

    pub(crate) fn type_name(self) -> &'s str {
        self.schema.name
    }

    /// The spellings of the shared language that this record can be written with.
    pub(crate) fn spellings(self) -> impl Iterator<Item = &'static Spelling> {
        Spelling::of(self.ruleset(), self.type_name())
    }

    pub(crate) fn required(self) -> impl Iterator<Item = (&'s str, Schema<'s>)> {
        let keys = self.schema.json["required"].as_array().into_iter().flatten().filter_map(Json::as_str);
        keys.filter_map(move |key| Some((key, self.field(key)?)))
    }
}

impl<'s> Schema<'s> {
    pub(crate) fn new(root: &'s Json) -> Self {
        Self::of_ruleset(root, "")
    }

    /// The schema of one of a ruleset's documents, which can be written in the shared language.
    pub(crate) fn of_ruleset(root: &'s Json, ruleset: &'s str) -> Self {
        Self { root, json: root, ruleset, name: "" }
    }

    /// A schema that lies inside the same root.
    pub(crate) fn part(self, json: &'s Json) -> Self {
        Self { json, name: "", ..self }
    }

    pub(crate) fn ruleset(self) -> &'s str {
        self.ruleset
    }

    /// The spellings of the shared language that this choice can be written with.
    pub(crate) fn spellings(self) -> impl Iterator<Item = &'static Spelling> {
        Spelling::of(self.ruleset, self.resolved().name)
    }

    /// Follows references, and looks past the `null` that an optional value allows.
    fn resolved(self) -> Self {
        if let Some(name) = self.json["$ref"].as_str().and_then(|path| path.strip_prefix("#/$defs/")) {
            return Self { json: &self.root["$defs"][name], name, ..self }.resolved();
        }
        match self.json["anyOf"].as_array().map(Vec::as_slice) {
            Some([only, null]) if null["type"] == "null" => self.part(only).resolved(),
            _ => self,
        }
    }

    pub(crate) fn json(self) -> &'s Json {
        self.json
    }

    /// The schema of an entry, if this is a list of things that have ids.
    pub(crate) fn entry(self) -> Option<Self> {
        let Shape::List { item, .. } = self.shape() else { return None };
        matches!(item.shape(), Shape::Record(record) if record.field("id").is_some()).then_some(item)
    }

    /// The fields of this record that are lists of things with ids, each with the schema of an entry.
    pub(crate) fn lists(self) -> Vec<(&'s str, Self)> {
        let Shape::Record(record) = self.shape() else { return Vec::new() };
        record.keys().filter_map(|key| Some((key, record.field(key)?.entry()?))).collect()
    }

    pub(crate) fn shape(self) -> Shape<'s> {
        self.resolved().own_shape()
    }

    fn own_shape(self) -> Shape<'s> {
        let json = self.json;
        if let Some(options) = json["anyOf"].as_array() {
            return match options.as_slice() {
                [one, _many, ..] => Shape::OneOrMany(self.part(one)),
                _ => Shape::Anything,
            };
        }
        if json["oneOf"].is_array() || json["enum"].is_array() {
            return Shape::Choice(self.variants());
        }
        let text = |json: &'s Json| json.as_str().unwrap_or_default();
        let count = |key, otherwise| json[key].as_u64().map_or(otherwise, |count| count as usize);
        match json["type"].as_str().or(json["type"][0].as_str()) {
            Some("boolean") => Shape::Flag,
            Some("integer") => Shape::Whole {
                least: json["minimum"].as_i64().unwrap_or(i32::MIN.into()),
                most: json["maximum"].as_i64().unwrap_or(match text(&json["format"]) {
                    "int32" => i32::MAX.into(),
                    _ => u32::MAX.into(),
                }),
            },
            Some("string") => Shape::Text { format: text(&json["format"]), example: text(&json["examples"][0]) },
            Some("array") => {
                // The only tuples in the formats are of one type throughout.
                let item = self.part(json["prefixItems"].get(0).unwrap_or(&json["items"]));
                Shape::List { item, least: count("minItems", 0), most: count("maxItems", usize::MAX) }
            }
            Some("object") => match (json["properties"].as_object(), &json["additionalProperties"]) {
                (Some(fields), _) => Shape::Record(Record { schema: self, fields }),
                (None, value) if value.is_object() => Shape::Table(self.part(value)),
                _ => Shape::Anything,
            },
            _ => Shape::Anything,
        }
    }

    fn variants(self) -> Vec<(&'s str, Option<Self>)> {
        let list = |key| self.json[key].as_array().into_iter().flatten();
        let words = list("enum").chain([&self.json["const"]]).filter_map(|word| Some((word.as_str()?, None)));
        let keys = self.json["properties"].as_object().into_iter().flatten();
        let keys = keys.map(|(key, json)| (key.as_str(), Some(Self { json, name: key, ..self })));
        words.chain(keys).chain(list("oneOf").flat_map(|json| self.part(json).variants())).collect()
    }
}
