//! Formats a [`Report`] as text.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use blunderdark_kernel::{
    simulation::{format_amount, write_ledger},
    values::{Amount, Name, Percent, prose},
};

use crate::{Report, query::report::HordeInfo, state::war::BattleSummary};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let omens = String::from_iter(self.omens.iter().map(|it| format!(", {}", self.names.of_term("event", it.id))));
        writeln!(
            f,
            "{}, {}, {}, {}{omens}. Level {}.",
            self.date,
            self.phase,
            self.season,
            self.names.of_term("weather", self.weather),
            self.level
        )?;
        self.hint.iter().try_for_each(|hint| writeln!(f, "{hint}"))?;
        writeln!(f)?;
        self.write_war(f)?;
        self.write_stores(f)?;
        self.write_buildings(f)?;
        self.write_zombies(f)?;
        write_ledger(&self.ledger, &self.names, f)?;
        let skills =
            Vec::from_iter(self.skills.iter().map(|(id, rank)| format!("{} {rank}", self.names.of_term("skill", *id))))
                .join(", ");
        let lists = [
            ("Lands", self.titles("land", &self.lands)),
            (
                "Conquered",
                self.titles("target", &Vec::from_iter(self.targets.iter().filter(|it| it.conquered).map(|it| it.id))),
            ),
            ("Victories", self.titles("milestone", &self.victories)),
            ("Titles", self.titles("milestone", &self.titles)),
            ("Skills", skills),
            ("Research", self.titles("project", &self.research)),
            ("Milestones", self.titles("milestone", &self.milestones)),
        ];
        lists
            .iter()
            .filter(|(_, list)| !list.is_empty())
            .try_for_each(|(heading, list)| writeln!(f, "{heading}: {list}"))
    }
}

impl Report {
    fn titles(&self, kind: &'static str, ids: &[Name]) -> String {
        Vec::from_iter(ids.iter().map(|&id| self.names.of_term(kind, id))).join(", ")
    }

    fn write_war(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(battle) = &self.battle {
            writeln!(
                f,
                "The battle of {}, at beat {} of {}.",
                self.names.of_term("target", battle.target),
                battle.beat,
                battle.timer
            )?;
            let rows = battle.fighters.iter().map(|it| {
                [
                    it.name.to_string(),
                    it.lane.to_string(),
                    format_amount(it.at),
                    format_amount(it.health),
                    self.titles("ailment", &it.ailments),
                ]
            });
            prose::table(f, ["Fighter", ">Lane", ">At", ">Health", "Is"], rows)?;
            writeln!(f)?;
        }
        if let Some(raid) = &self.raid {
            writeln!(f, "A raid by {}, at beat {}.", self.names.of_term("target", raid.by), raid.beat)?;
            let rows = raid.fighters.iter().map(|it| {
                [it.name.to_string(), it.at.to_string(), format_amount(it.health), self.titles("ailment", &it.ailments)]
            });
            prose::table(f, ["Fighter", "At", ">Health", "Is"], rows)?;
            writeln!(f)?;
        }
        if let Some(it) = &self.delve {
            writeln!(
                f,
                "The party is in {}, {}. Doors: {}.",
                self.names.of_term("dungeon", it.dungeon),
                self.names.of_term("room", it.room),
                self.titles("room", &it.doors)
            )?;
            it.hint.iter().try_for_each(|hint| writeln!(f, "{hint} Levers: {}.", self.titles("lever", &it.levers)))?;
        }
        let last = |it: &BattleSummary| {
            writeln!(
                f,
                "Last battle: {}, {}, {} slain and {} of {} lost.\n",
                self.names.of_term("target", it.target),
                if it.won { "won" } else { "not won" },
                it.slain,
                it.losses,
                it.squad
            )
        };
        self.last_battle.iter().try_for_each(last)
    }

    fn write_stores(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = self.resources.iter().filter(|&(id, &stock)| stock > Amount::ZERO || self.rates.contains_key(id));
        let rows = held.map(|(id, &stock)| {
            let [room, rate] =
                [&self.storage, &self.rates].map(|it| format_amount(it.get(id).copied().unwrap_or_default()));
            [self.names.of_term("resource", *id), format_amount(stock), room, rate]
        });
        prose::table(f, ["Resource", ">Stock", ">Store", ">An hour"], rows)?;
        writeln!(f)
    }

    fn write_buildings(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.buildings.iter().map(|it| {
            let job = it.job.as_ref().map(|job| format!("{} {:.0}", job.task, job.done));
            let crop = it.crop.as_ref().map(|crop| {
                format!(
                    "{}, {}{}",
                    self.names.of_term("seed", crop.seed),
                    self.names.of_term("stage", crop.stage),
                    if crop.dry { ", dry" } else { "" }
                )
            });
            let damage = (it.damage > Percent::ZERO).then(|| format!("{} damaged", it.damage));
            let food = (it.food > Amount::ZERO).then(|| format!("holds {}", it.food));
            [
                it.name.to_string(),
                it.at.to_string(),
                it.level.to_string(),
                Vec::from_iter([job, crop, damage, food].into_iter().flatten()).join("; "),
            ]
        });
        prose::table(f, ["Building", "At", ">Level", "State"], rows)?;
        writeln!(f)
    }

    fn write_zombies(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let HordeInfo { active, limit, stored, crypt, happy, hungry, meals } = self.horde;
        writeln!(
            f,
            "Horde: {active} of {limit}, {happy} happy and {hungry} hungry, eating {meals} a day. Crypt: {stored} of {crypt}."
        )?;
        let rows = self.zombies.iter().filter(|it| it.duty != "store").map(|it| {
            let (kind, [health, attack, defence, _]) = (
                format!("{} {}", self.names.of_term("quality", it.quality), self.names.of_term("zombie", it.kind)),
                it.body.to_array().map(format_amount),
            );
            let has = Vec::from_iter(it.mutations.iter().copied().chain(it.statuses.iter().map(|it| it.id)));
            let doing = it.doing.map_or_else(|| it.duty.into(), |doing| doing.to_string());
            [
                it.name.to_string(),
                kind,
                it.level.to_string(),
                health,
                attack,
                defence,
                it.mood.into(),
                doing,
                self.titles("mutation|status|resource", &has),
            ]
        });
        if active > 0 {
            prose::table(
                f,
                ["Zombie", "Kind", ">Level", ">Health", ">Attack", ">Defence", "Mood", "Doing", "Has"],
                rows,
            )?;
        }
        writeln!(f)
    }
}
