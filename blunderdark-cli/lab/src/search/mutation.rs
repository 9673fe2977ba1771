//! Random edits to a bot. They work on the JSON of its priorities, so they need no knowledge of a ruleset. An edit may
//! give a bot that is not valid, which the compiler then refuses.

use blunderdark_core::kernel::simulation::Dice;
use serde_json::{Value as Json, json};

use super::{
    arena::Inspection,
    vocabulary::{Vocabulary, pick},
};
use crate::json::{leaves_mut, number_and_unit};

/// No edit adds to a bot that has this many priorities.
const MAX_PRIORITIES: usize = 200;

pub struct Mutator<'a> {
    pub vocabulary: &'a Vocabulary,
    pub inspection: &'a Inspection,
    pub dice: &'a mut Dice,
}

type Edit<'a> = fn(&mut Mutator<'a>, &mut Vec<Json>) -> Option<()>;

impl<'a> Mutator<'a> {
    /// A copy of a bot with one edit, or sometimes with several, since some gains need two changes at once.
    pub fn mutate(&mut self, bot: &[Json]) -> Vec<Json> {
        let edits: [(Edit<'a>, u32); 9] = [
            (Self::add_plan, 30),
            (Self::borrow, 10),
            (Self::remove, 12),
            (Self::shift, 14),
            (|it, bot| it.change_number(bot), 16),
            (|it, bot| it.change_id(bot), 6),
            (|it, bot| it.simplify(bot), 5),
            (|it, bot| it.graft_field(bot), 4),
            (Self::repeat, 3),
        ];
        let mut edited = bot.to_vec();
        for _ in 0..self.dice.pick(&[1, 1, 1, 2, 2, 3]).unwrap_or(1) {
            // An edit that does not apply, such as a change of number in a bot with none, is drawn again.
            (0..10).find_map(|_| self.dice.pick_weighted(edits.into_iter())?(self, &mut edited));
        }
        edited
    }

    fn below(&mut self, bound: usize) -> Option<usize> {
        (bound > 0).then(|| self.dice.below(bound as u64) as usize)
    }

    /// A run of neighbouring priorities, which is most often a single one.
    fn run(&mut self, length: usize) -> Option<std::ops::Range<usize>> {
        let start = self.below(length)?;
        Some(start..length.min(start + self.dice.pick(&[1, 1, 1, 2, 3, 5])?))
    }

    /// Inserts priorities anywhere, but more often near the top, where they take precedence.
    fn insert(&mut self, bot: &mut Vec<Json>, priorities: Vec<Json>) -> Option<()> {
        (!priorities.is_empty() && bot.len() < MAX_PRIORITIES).then_some(())?;
        let at = self.below(bot.len() + 1)?.min(self.below(2 * bot.len() + 1)?);
        bot.splice(at..at, priorities);
        Some(())
    }

    /// Adds a compound step: an unlock with its prerequisites and its staff.
    fn add_plan(&mut self, bot: &mut Vec<Json>) -> Option<()> {
        let plan = self.vocabulary.draw_plan(bot, self.inspection, self.dice)?;
        self.insert(bot, plan)
    }

    /// Adds a whole routine or short bot from the game data, or a part of one.
    fn borrow(&mut self, bot: &mut Vec<Json>) -> Option<()> {
        let list = pick(&self.vocabulary.lists, self.dice)?;
        let part = if list.len() <= 16 && self.dice.below(2) == 0 { 0..list.len() } else { self.run(list.len())? };
        self.insert(bot, list[part].to_vec())
    }

    fn remove(&mut self, bot: &mut Vec<Json>) -> Option<()> {
        bot.drain(self.run(bot.len())?);
        Some(())
    }

    fn shift(&mut self, bot: &mut Vec<Json>) -> Option<()> {
        let moved = bot.drain(self.run(bot.len())?).collect();
        self.insert(bot, moved)
    }

    /// Copies priorities to a second place, so that they get two turns in each check-in.
    fn repeat(&mut self, bot: &mut Vec<Json>) -> Option<()> {
        let copy = bot[self.run(bot.len())?].to_vec();
        self.insert(bot, copy)
    }

    fn leaf<'b>(&mut self, bot: &'b mut [Json], fits: impl Fn(&Json) -> bool) -> Option<&'b mut Json> {
        self.dice.take_one(&mut bot.iter_mut().flat_map(leaves_mut).filter(|leaf| fits(leaf)).collect())
    }

    fn change_number(&mut self, bot: &mut [Json]) -> Option<()> {
        let leaf = self.leaf(bot, |leaf| leaf.is_number() || leaf.as_str().and_then(number_and_unit).is_some())?;
        let (old, unit) = leaf.as_f64().map(|it| (it, "")).or_else(|| number_and_unit(leaf.as_str()?))?;
        let factor: f64 = self.dice.pick(&[0.25, 0.5, 0.7, 0.9, 1.1, 1.5, 2.0, 4.0])?;
        let scaled = (old * factor).round();
        let new = if scaled == old { old + (factor - 1.0).signum() } else { scaled };
        *leaf = if leaf.is_number() { json!(new as i64) } else { json!(format!("{}{unit}", new as i64)) };
        Some(())
    }

    fn change_id(&mut self, bot: &mut [Json]) -> Option<()> {
        let vocabulary = self.vocabulary;
        let leaf = self.leaf(bot, |leaf| leaf.as_str().is_some_and(|text| vocabulary.is_id(text)))?;
        *leaf = vocabulary.sibling(leaf.as_str()?, self.dice)?.into();
        Some(())
    }

    fn simplify(&mut self, bot: &mut [Json]) -> Option<()> {
        let index = self.below(bot.len())?;
        bot[index] = self.dice.take_one(&mut simplifications(&bot[index]))?;
        Some(())
    }

    /// Copies a condition or an option to a priority, from one in the game data or in a plan.
    fn graft_field(&mut self, bot: &mut [Json]) -> Option<()> {
        let (vocabulary, index) = (self.vocabulary, self.below(bot.len())?);
        let planned = vocabulary.draw_plan(bot, self.inspection, self.dice);
        let list = pick(&vocabulary.lists, self.dice).filter(|_| self.dice.below(2) == 0).or(planned.as_ref())?;
        let donor = pick(list, self.dice)?.as_object()?;
        let (key, field) = donor.iter().nth(self.below(donor.len())?).filter(|_| donor.len() > 1)?;
        match (bot[index].as_object_mut()?.entry(key).or_insert_with(|| field.clone()), field) {
            (Json::Object(own), Json::Object(options)) => {
                let (key, option) = options.iter().nth(self.below(options.len())?)?;
                own.insert(key.clone(), option.clone());
            }
            (own, _) => *own = field.clone(),
        }
        Some(())
    }
}

/// Each way to make a value simpler in one place: by dropping a field or an item, or by halving a count.
pub fn simplifications(value: &Json) -> Vec<Json> {
    let mut simpler = Vec::new();
    if let Some(fields) = value.as_object() {
        for (key, field) in fields {
            let with = |new: Option<Json>| {
                let others =
                    fields.iter().filter(|(other, _)| *other != key).map(|(key, it)| (key.clone(), it.clone()));
                Json::from_iter(others.chain(new.map(|new| (key.clone(), new))))
            };
            simpler.extend((fields.len() > 1).then(|| with(None)));
            simpler.extend(simplifications(field).into_iter().map(Some).map(with));
        }
    }
    if let Some(items) = value.as_array() {
        for (index, item) in items.iter().enumerate() {
            let with = |new: Option<Json>| Json::from([&items[..index], new.as_slice(), &items[index + 1..]].concat());
            simpler.extend((items.len() > 1).then(|| with(None)));
            simpler.extend(simplifications(item).into_iter().map(Some).map(with));
        }
    }
    simpler.extend(value.as_u64().filter(|&count| count > 1).map(|count| json!(count.div_ceil(2))));
    simpler
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_simplification_changes_one_place_and_leaves_nothing_empty() {
        let all = simplifications(&json!({"staff": {"each": 5, "with": ["a", "b"]}}));
        let inner = [
            json!({"with": ["a", "b"]}),
            json!({"each": 3, "with": ["a", "b"]}),
            json!({"each": 5}),
            json!({"each": 5, "with": ["b"]}),
            json!({"each": 5, "with": ["a"]}),
        ];
        assert_eq!(all, inner.map(|staff| json!({"staff": staff})));
    }
}
