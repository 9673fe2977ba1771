//! JSON Schemas of requests and answers, from which other languages' types are generated.

use blunderdark_core::{Breakdown, dungeon, farm, text::Term};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Value as Json, json};

use crate::{
    Error,
    authoring::{Compilation, Writing},
    changes::KeyedChange,
    notes::Note,
    opening::Opening,
    queries::Forecast,
    stepping::{Advance, Stepped},
};

/// A JSON object with a schema for `dungeon`, one for `farm` and one for what is `common` to them. Each has the types that
/// matter among its `$defs`.
pub fn types() -> String {
    macro_rules! of_ruleset {
        ($game:ident, $own:ty) => {
            schema::<
                ($game::Command, Opening<$game::Setup>),
                (
                    $game::Report,
                    Stepped<$game::Happening, $game::Account>,
                    Forecast<$game::Preview, $game::Refusal>,
                    $own,
                ),
            >()
        };
    }
    let (dungeon, farm) = (of_ruleset!(dungeon, dungeon::Catalogue), of_ruleset!(farm, (farm::Offer, farm::Waypoint)));
    json!({"common": schema::<(Writing, Advance), (Error, Breakdown, Compilation, Note, KeyedChange, Term)>(), "dungeon": dungeon, "farm": farm}).to_string()
}

/// A type that is in both requests and answers is described as it is read, so that its fields with defaults are optional.
fn schema<In: JsonSchema, Out: JsonSchema>() -> Json {
    let mut reading = SchemaSettings::default().for_deserialize().into_generator();
    let mut writing = SchemaSettings::default().for_serialize().into_generator();
    let (_, _) = (reading.subschema_for::<In>(), writing.subschema_for::<Out>());
    let mut types = writing.take_definitions(true);
    types.extend(reading.take_definitions(true));
    json!({"$defs": types})
}
