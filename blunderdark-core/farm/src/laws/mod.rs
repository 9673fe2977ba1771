//! The farm's support for property tests of the kernel's laws: generators of random setups and commands, and checks
//! that queries agree with `step` and reveal nothing hidden.

mod previews;

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    sync::Arc,
    vec,
    vec::Vec,
};
use core::iter;

use blunderdark_kernel::{
    collections::Gather,
    content::Branching,
    content::{IdTable, Index, LAST_DAY},
    laws::{Choices, Playable, Violation, agree},
    traits::{Ruleset, Stepper},
    values::{Amount, Name, Rate, Span, Tile},
};
use serde_json::{Value, json};

use crate::{
    Command, Content, Farm, Order, Setup,
    content::strategy::{Criteria, Verb},
    query::legal,
    rules::{
        effect::{Effect, FarmEffect},
        rule::Rule,
        stat::Stat,
    },
    state::{Subject, building::Fate},
};

fn ids<T>(names: &IdTable<T>) -> Vec<Name> {
    names.iter().collect()
}

impl Playable for Farm {
    fn some_setup(content: &Arc<Content>, choices: &mut Choices<'_>) -> Setup {
        let (all, learning) = (&content.ids, content.settings.learning);
        let day = if choices.below(16) == 15 { LAST_DAY - 2 } else { 1 + choices.below(64) };
        let stock = choices.pick(&[40, 40, 900, 900, 900, 3, Amount::LIMIT.floor()]);
        let is_veteran = choices.below(2) == 1;
        let stocked = all.resources.indices().filter(|&it| it != content.settings.experience);
        let mut json = json!({
            "quiet": choices.below(4) == 3,
            "time": {"day": day, "hour": choices.below(24), "minute": choices.below(2) * 17},
            "resources": stocked.map(|it| (all.resources[it], stock)).gather::<BTreeMap<_, _>>(),
            "level": 1 + choices.below(learning.top_level.into()),
            "weather": choices.pick(&ids(&all.weather)),
            "events": [],
            "conquered": Vec::from_iter(all.targets.iter().filter(|_| is_veteran)), "research": [], "buildings": [], "plots": [], "zombies": [],
        });
        let mut add = |list: &str, item: Value| {
            let mut more = json.clone();
            more[list].as_array_mut().into_iter().for_each(|list| list.push(item.clone()));
            // An item that would make the setup invalid is left out.
            if serde_json::from_value(more.clone()).is_ok_and(|setup| Self::set_up(content.clone(), 0, &setup).is_ok())
            {
                json = more;
            }
        };
        (0..choices.below(2)).for_each(|_| add("events", json!(choices.pick(&ids(&all.events)))));
        // The events that bring raiders are too few to be met by chance.
        let brings_raiders = |it: &&Rule| {
            Effect::possible(&it.effects).into_iter().any(|it| matches!(it, Effect::Farm(FarmEffect::Raid(_))))
        };
        let warnings =
            Vec::from_iter(content.rules.iter().filter(brings_raiders).filter_map(|it| all.events.index(it.owner)));
        (0..choices.below(2)).for_each(|_| add("events", json!(choices.pick(&warnings).map(|it| all.events[it]))));
        (0..choices.below(5)).for_each(|_| add("research", json!(choices.pick(&ids(&all.projects)))));
        let labs = Vec::from_iter(
            all.buildings.indices().filter(|&it| content.buildings[it].is_lab).map(|it| all.buildings[it]),
        );
        for kinds in iter::once(labs).chain(iter::repeat_n(ids(&all.buildings), choices.below(8) as usize)) {
            add("buildings", json!({"kind": choices.pick(&kinds), "at": [choices.below(17), 6 + choices.below(12)]}));
        }
        for row in 0..choices.below(4) {
            add(
                "plots",
                json!({"at": [0, row], "size": [2, 1], "seed": choices.pick(&ids(&all.seeds)), "ripe": choices.below(3) == 0}),
            );
        }
        for _ in 0..choices.below(5) {
            let (kind, level) = (choices.pick(&ids(&all.breeds)), choices.pick(&[1, learning.zombie_top_level]));
            let mutations = Vec::from_iter(choices.pick(&ids(&all.mutations)).filter(|_| choices.below(2) == 1));
            add(
                "zombies",
                json!({"kind": kind, "count": 1 + choices.below(5), "level": level, "happiness": choices.below(101), "mutations": mutations}),
            );
        }
        serde_json::from_value(json).unwrap_or_default()
    }

    fn some_command(&self, choices: &mut Choices<'_>) -> Command {
        let (world, view) = (self.world_ref(), self.view());
        // Verbs that develop the farm are repeated, so that they are chosen more often than those that undo progress.
        let verbs = [
            Verb::ALL,
            &[
                Verb::Build,
                Verb::Build,
                Verb::Plant,
                Verb::Plant,
                Verb::Water,
                Verb::Harvest,
                Verb::Harvest,
                Verb::Use,
                Verb::Craft,
                Verb::Siege,
                Verb::Siege,
                Verb::Enter,
                Verb::Explore,
                Verb::Explore,
                Verb::Cast,
                Verb::Fight,
            ],
        ]
        .concat();
        let first = choices.below(verbs.len() as u32 + 8) as usize;
        let legal = |&verb: &Verb| {
            Vec::from_iter(
                legal::candidates(world, verb, &Criteria::default()).into_iter().filter(|it| view.check(it).is_ok()),
            )
        };
        let found = verbs.iter().skip(first).map(legal).find(|commands| !commands.is_empty());
        found.and_then(|commands| choices.pick(&commands)).unwrap_or_else(|| self.wild_command(choices))
    }

    fn test_queries(&self, command: &Command, after: &Self) -> Result<(), Violation> {
        let (view, report) = (self.view(), self.report());
        let legal = view.legal_commands();
        for command in legal.iter().step_by(legal.len() / 4 + 1) {
            agree(
                &format!("what comes of the legal {command:?}"),
                Ok(()),
                self.clone().execute(command, Stepper::Fast, &mut drop),
            )?;
        }
        for (id, &rate) in &report.rates {
            agree(
                &format!("the breakdown of {id}"),
                view.explain(id.as_str()).map(|it| it.value),
                Ok(Rate(rate).to_string()),
            )?;
        }
        for (name, crop) in
            report.buildings.iter().filter(|it| it.working).filter_map(|it| Some((it.name, it.crop.as_ref()?))).take(2)
        {
            agree(
                &format!("the growth in {name}"),
                view.explain(&format!("{name}.growth")).map(|it| it.value),
                Ok(crop.growth.to_string()),
            )?;
        }
        let other = self.with_fresh_luck(!self.0.world.seed.0).with_false_fates();
        agree("the report under other luck", &report, &other.report())?;
        for zombie in report.zombies.iter().filter(|it| it.at.is_some()) {
            let route = view.route(Some(zombie.name)).unwrap_or_default();
            let reached = route.iter().rfind(|it| it.tick <= self.tick()).map(|it| it.at);
            agree("a zombie's tile, by its route and by the report", reached, zombie.at)?;
        }
        agree("the preview under other luck", view.preview(command), other.view().preview(command))?;
        agree("the reasons under other luck", view.explain_command(command), other.view().explain_command(command))?;
        let outcome = view.preview(command).and_then(|preview| preview.shortfall.clone().map_or(Ok(preview), Err));
        agree("the refusal, by preview and by check", outcome.clone().map(drop), view.check(command))?;
        outcome.map_or(Ok(()), |preview| previews::test(self, &preview, command, after))
    }
}

impl Farm {
    /// Makes sure that the fates of ripe crops and any weather that is not forecast differ from what they were, which
    /// fresh luck alone seldom does. The player can't see them, so no query may change its answer.
    fn with_false_fates(self) -> Self {
        let mut other = self.clone();
        let world = &mut other.0.world;
        let fates = world.buildings.iter_mut().filter_map(|it| it.crop.as_mut()?.fate.as_mut());
        fates.for_each(|fate| {
            *fate =
                Fate { breed: Index::new(0), quality: Index::new(0), mutation: None, is_twins: !fate.is_twins, ..*fate }
        });
        if !self.world_ref().stats().is_flagged(Subject::Farm, Stat::Forecast) {
            world.weather[1].kind = Index::new(0);
        }
        other
    }

    /// Returns the receipt, as JSON, of a raid by the farm's own squad on its own snapshot, if it has both.
    fn own_receipt(&self, seed: u8) -> Option<String> {
        Some(
            super::league::raid(self.content(), self.view().snapshot()?, self.view().squad()?, seed.into())
                .ok()?
                .to_json(),
        )
    }

    /// Generates an arbitrary command, whose names may be of the wrong kind or refer to nothing, to exercise refusals.
    fn wild_command(&self, choices: &mut Choices<'_>) -> Command {
        let (world, nobody) = (self.world_ref(), Name::from_words(format_args!("nobody")));
        let things = Vec::from_iter(
            world.buildings.iter().map(|it| it.name).chain(world.zombies.iter().map(|it| it.name)).chain([nobody]),
        );
        let [a, b, c] = [(); 3].map(|()| choices.pick(&things).unwrap_or(nobody));
        let entry = choices.pick(&Vec::from_iter(world.content.entries.iter().map(|it| it.id))).unwrap_or(nobody);
        let [kind, item] = [ids(&world.content.ids.buildings), ids(&world.content.ids.resources)]
            .map(|ids| choices.pick(&ids).unwrap_or(nobody));
        let [x, y] = [(); 2].map(|()| {
            [i16::MIN, i16::MAX].get(choices.below(24) as usize).copied().unwrap_or(choices.below(22) as i16 - 1)
        });
        let (tile, small) = (Tile(x, y), choices.below(256) as u8);
        let commands = [
            Command::Sleep,
            Command::Offline(Span::minutes(7 * u32::from(small))),
            Command::Walk(tile),
            Command::build_turned(kind, tile, small),
            Command::build(kind, tile).named(a),
            Command::move_to(a, tile, small),
            Command::Demolish(a),
            Command::Cancel(a),
            Command::Clear(tile),
            Command::Expand(entry),
            Command::plant(a, item),
            Command::Harvest(a),
            Command::Feed(a),
            Command::order(Some(a), Order::Attend(b)),
            Command::order(None, choices.pick(&[Order::Store, Order::Follow, Order::Attend(b)]).unwrap_or(Order::Roam)),
            Command::rename(a, ["Bob", "", "\u{1b}[2J"][usize::from(small % 3)].into()),
            Command::equip(a, item),
            Command::buy(item, u16::from(small) * u16::from(small)),
            Command::sell(item, small.into()),
            Command::craft(a, entry),
            Command::use_ability(entry, Some(a)),
            Command::mutate(a, b, entry, None),
            Command::fuse(a, [b, c]),
            Command::siege(entry, vec![a, b]).with_lane(a, small % 5).with_reserves(vec![vec![c]], small > 99),
            Command::Fight(7 * u32::from(small)),
            Command::cast(entry, small % 5),
            Command::Explore(entry),
            Command::Pull(entry),
            Command::sacrifice(a, entry),
            Command::Settle(self.own_receipt(small).unwrap_or_default()),
            Command::Award { prize: entry, stamp: a, times: small.into(), proof: String::new() },
            Command::stash(item, Some(a).filter(|_| small > 99)),
            Command::Watch(Span::minutes(7 * u32::from(small))),
            Command::Watch(Span::hours(2)),
            Command::cast_at(entry, tile),
        ];
        choices.pick(&commands).unwrap_or(Command::Sleep)
    }
}
