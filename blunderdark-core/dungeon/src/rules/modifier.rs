//! One change to one stat, and the units that such changes are written in.

use alloc::{collections::BTreeMap, vec::Vec};

use blunderdark_kernel::{
    content::{DocPath, Index, Resource},
    values::{Amount, Name, Percent, Rate, Span},
};

use crate::rules::{compiler::Compiler, stat::Stat};

/// A change to one stat. The stat's [`Unit`] says how to read the amount.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Modifier {
    pub(crate) stat: Stat,
    pub(crate) amount: Amount,
}

/// The unit of a modifier's amount.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Percent,
    Rate,
    Number,
    Ticks,
    Flag,
}

/// A type in which designers write the value of a modifier.
pub(super) trait ModifierValue: Copy {
    const UNIT: Unit;

    /// Converts the value to an amount, or returns `None` for a flag that is `false`.
    fn amount(self, at: DocPath<'_>, cx: &mut Compiler) -> Option<Amount>;
}

macro_rules! written {
    ($($type:ty: $unit:ident, |$value:ident, $at:pat_param, $cx:pat_param| $amount:expr;)*) => {$(
        impl ModifierValue for $type {
            const UNIT: Unit = Unit::$unit;

            fn amount(self, $at: DocPath<'_>, $cx: &mut Compiler) -> Option<Amount> {
                let $value = self;
                $amount
            }
        }
    )*};
}

written! {
    Percent: Percent, |share, _, _| Some(share.0);
    Rate: Rate, |rate, _, _| Some(rate.0);
    Amount: Number, |amount, _, _| Some(amount);
    i8: Number, |count, _, _| Some(Amount::whole(count.into()));
    bool: Flag, |is_set, _, _| is_set.then_some(Amount::ONE);
    Span: Ticks, |span, at, cx| Some(Amount::whole(cx.length(span, at).0.into()));
}

impl Modifier {
    /// No modifier is larger, which keeps every sum of them far from overflow.
    const MAX_AMOUNT: Amount = Amount::whole(1_000_000);

    pub(super) fn compile(stat: Stat, value: impl ModifierValue, at: DocPath<'_>, cx: &mut Compiler) -> Option<Self> {
        let amount = value.amount(at, cx)?;
        let is_income = matches!(stat, Stat::Yields(_) | Stat::Byproduct(_) | Stat::Diverts(_));
        let least = if is_income { Amount::ZERO } else { -Self::MAX_AMOUNT };
        match stat.unit() {
            Unit::Percent => {
                cx.validator.within(Percent(amount), Percent(least)..=Percent(Self::MAX_AMOUNT), "a bonus", at)
            }
            Unit::Rate => cx.validator.within(Rate(amount), Rate(least)..=Rate(Self::MAX_AMOUNT), "a rate", at),
            Unit::Number => cx.validator.within(amount, least..=Self::MAX_AMOUNT, "a modifier", at),
            Unit::Ticks | Unit::Flag => true,
        };
        Some(Self { stat, amount: if stat.unit() == Unit::Rate { cx.slowdown.rate(amount) } else { amount } })
    }

    /// Compiles a stat that is written as a map by resource, into one modifier for each resource.
    pub(super) fn by_resource<T: ModifierValue>(
        values: &BTreeMap<Name, T>,
        stat: fn(Index<Resource>) -> Stat,
        at: DocPath<'_>,
        cx: &mut Compiler,
    ) -> Vec<Self> {
        let in_order = cx.ids.resources.in_order(values);
        let compile = |(name, &value): (&Name, &T)| {
            let at = at.field(name.as_str());
            let resource = cx.ids.resources.resolve(*name, at, &mut cx.validator).unwrap_or_default();
            Self::compile(stat(resource), value, at, cx)
        };
        in_order.filter_map(compile).collect()
    }
}
