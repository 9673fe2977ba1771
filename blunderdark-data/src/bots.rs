//! Compiling bots that a program has written, against game data that is loaded once.

use std::sync::Arc;

use blunderdark_core::{Digest, Name, Ruleset};
use serde_json::{Value as Json, json};
use serde_yaml::{Mapping, Value as Yaml};

use crate::{
    language,
    loader::Loader,
    reader::SchemaReader,
    shape::{Schema, Shape},
    tree::Node,
};

/// One ruleset's game data, ready to be compiled with any bot. [`GameData::bot_compiler`](crate::GameData::bot_compiler)
/// makes one. It is for the lab, and is not yet promised.
///
/// Priorities are JSON values, as compiled game data has them.
#[derive(Clone, Debug)]
pub struct BotCompiler {
    loader: Arc<dyn Loader>,
    /// The data with no bots and no routines.
    base: Mapping,
    fingerprint: Digest,
}

impl BotCompiler {
    pub(crate) fn new(loader: &Arc<dyn Loader>, tree: &Node, fingerprint: Digest) -> Self {
        let mut base = SchemaReader::normalize(tree, loader.schema()).as_mapping().cloned().unwrap_or_default();
        base.retain(|key, _| key != "bots" && key != "routines");
        Self { loader: loader.clone(), base, fingerprint }
    }

    /// The content with this as its only bot, or `None` if the bot is not valid.
    pub fn compile<R: Ruleset>(&self, id: Name, priorities: &[Json]) -> Option<Arc<R::Content>> {
        let mut definition = self.base.clone();
        definition.insert("bots".into(), serde_yaml::to_value(json!([{"id": id, "priorities": priorities}])).ok()?);
        self.loader.build(Yaml::Mapping(definition), self.fingerprint)?.downcast().ok()
    }

    /// A priority as one line of YAML, in the spelling that designers write.
    pub fn to_yaml(&self, priority: &Json) -> String {
        let bot = list_item(self.loader.schema(), "bots");
        language::write(priority, bot.and_then(|bot| list_item(bot, "priorities")))
    }
}

/// The schema of the items of a list that is a field of a record.
fn list_item<'s>(record: Schema<'s>, key: &str) -> Option<Schema<'s>> {
    let Shape::Record(record) = record.shape() else { return None };
    let Shape::List { item, .. } = record.field(key)?.shape() else { return None };
    Some(item)
}

/// A command, or any other value, as one line of YAML. It is for the lab, and is not yet promised.
pub fn to_yaml(value: &Json) -> String {
    language::write(value, None)
}
