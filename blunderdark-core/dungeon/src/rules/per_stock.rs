//! Modifiers that grow with a stock.

use blunderdark_kernel::{
    content::{DocPath, Index, Resource},
    values::{Amount, Name},
};
use serde::{Deserialize, Serialize};

use super::compiler::Compiler;

/// Counts the whole steps in a stock, as it was last sampled.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PerStock"))]
#[serde(deny_unknown_fields)]
pub(super) struct PerStockDef {
    /// The id of the resource.
    of: Name,
    /// The amount that makes one step. By default 1.
    each: Option<Amount>,
    /// The most steps that count, from 1 to 10000.
    max: u16,
}

/// A compiled [`PerStockDef`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct PerStock {
    pub(crate) resource: Index<Resource>,
    pub(crate) each: Amount,
    pub(crate) max: u16,
}

impl PerStock {
    pub(super) fn compile(def: &PerStockDef, is_cached: bool, at: DocPath<'_>, cx: &mut Compiler) -> Self {
        let resource = cx.ids.resources.resolve(def.of, at.field("of"), &mut cx.validator).unwrap_or_default();
        let (each, least) = (def.each.unwrap_or(Amount::ONE), Amount::from_millionths(1));
        cx.validator.within(each, least..=Amount::LIMIT, "a step", at.field("each"));
        cx.validator.within(def.max, 1..=10_000, "the number of steps", at.field("max"));
        let compiled = Self { resource, each: each.max(least), max: def.max };
        cx.watched.steps.extend(is_cached.then_some(compiled));
        compiled
    }

    /// Returns how many times the modifiers count while the resource has this stock.
    pub(crate) fn steps(self, stock: Amount) -> i32 {
        (stock.millionths() / self.each.millionths()).clamp(0, self.max.into()) as i32
    }
}
