//! The parts that the messages of events are made of.

use blunderdark_kernel::{
    content::Amounts,
    message,
    text::{Message, Value, term, text},
    values::{Amount, Name},
};

use crate::{Cause, Order, battle::BEATS_A_SECOND, rules::deed::Deed};

/// The kinds of content that can have rules, and so be the source of a gain.
const SOURCES: [&str; 26] = [
    "building",
    "ground",
    "land",
    "ware",
    "seed",
    "quality",
    "zombie",
    "tier",
    "personality",
    "status",
    "rarity",
    "mutation",
    "catalyst",
    "weather",
    "event",
    "skill",
    "project",
    "milestone",
    "damage",
    "ailment",
    "trait",
    "tactic",
    "unit",
    "target",
    "region",
    "dungeon",
];

/// A number as a player reads it. The event's own field has the exact value.
pub(super) fn number(amount: Amount) -> Value {
    Value::rounded(amount, 1)
}

/// A beat, as the seconds since the fight began.
pub(super) fn clock(beat: u32) -> Message {
    let seconds = Amount::from_millionths(i64::from(beat) * 1_000_000 / i64::from(BEATS_A_SECOND));
    message!(BATTLE_TIME, seconds)
}

pub(super) fn goods(amount: Amount, resource: Name) -> Value {
    Value::amount_of(number(amount), resource)
}

pub(super) fn tell_spoilage(goods: Value, place: Option<Name>) -> Message {
    match place {
        Some(place) => message!(EVENT_SPOILT_IN, goods, place),
        None => message!(EVENT_SPOILT, goods),
    }
}

pub(super) fn tell_goods(goods: &Amounts) -> Value {
    Value::amounts(goods.iter().map(|(&id, &amount)| (id, amount)))
}

pub(super) fn tell_order(order: Order) -> Message {
    match order {
        Order::Roam => message!(ORDER_ROAM),
        Order::Follow => message!(ORDER_FOLLOW),
        Order::Patrol => message!(ORDER_PATROL),
        Order::Attend(building) => message!(ORDER_ATTEND, building),
        Order::Store => message!(ORDER_STORE),
        Order::Enlist => message!(ORDER_ENLIST),
        Order::Discharge => message!(ORDER_DISCHARGE),
    }
}

/// Where a gain came from. Ids are unique only within a kind, so the `cause` says which kind `from` has.
pub(super) fn source(from: Name, cause: &Cause) -> Value {
    match cause {
        Cause::Rule { owner, rule } => {
            let (kind, id) = owner.split_once(':').unwrap_or_default();
            match source_kind(kind) {
                // The farm itself, or a zombie's quality, says less than the rule's own name.
                None | Some("quality") => term("rule|recipe", *rule),
                Some(kind) => term(if from == id { kind } else { "recipe" }, from),
            }
        }
        Cause::Clearing => term("ground", from),
        &Cause::Loot { target } | &Cause::Plunder { by: target } => term("target", target),
        &Cause::Treasure { dungeon, .. } => term("dungeon", dungeon),
        Cause::Trade => message!(SOURCE_TRADE).into(),
        Cause::Refund => message!(SOURCE_REFUND).into(),
        Cause::Gear => message!(SOURCE_GEAR).into(),
        Cause::Prestige => message!(SOURCE_PRESTIGE).into(),
        Cause::Price { goods } => match goods.split_once(':') {
            Some((kind, id)) => term(source_kind(kind).unwrap_or("recipe"), Name::from_words(format_args!("{id}"))),
            None => Deed::named(Name::from_words(format_args!("{goods}"))).map_or_else(|| text(&**goods), tell_deed),
        },
        Cause::Feeding => tell_deed(Deed::Feed),
        Cause::Spoilage => message!(SOURCE_SPOILAGE).into(),
    }
}

pub(super) fn tell_payment(amount: Amount, resource: Name, cause: &Cause) -> Message {
    let cause = if let &Cause::Rule { rule, .. } = cause {
        term("recipe|rule", rule)
    } else if let Cause::Price { goods: bought } = cause
        && let Some((kind, _)) = bought.split_once(':').filter(|it| resource == it.1)
    {
        // A seed is its own price, and so are gear, a fertiliser and a ware that is sold.
        tell_deed(match kind {
            "seed" => Deed::Plant,
            "ware" => Deed::Sell,
            "building" => Deed::Build,
            _ => return message!(EVENT_SPENT, goods = goods(amount, resource)),
        })
    } else {
        source(resource, cause)
    };
    message!(EVENT_PAID, goods = goods(amount, resource), cause)
}

fn source_kind(kind: &str) -> Option<&'static str> {
    SOURCES.into_iter().find(|&it| it == kind)
}

fn tell_deed(deed: Deed) -> Value {
    message!(SOURCE_DEED, deed = Value::word(deed.word()), name = term("deed", deed.id())).into()
}
