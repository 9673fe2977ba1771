//! A report in words and tables. Amounts are cut to two places here; the report itself has all six.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::report::{InhabitantInfo, Report, RoomInfo};
use crate::kernel::{
    amount::{Amount, Percent, Total},
    name::Name,
    prose,
};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "It is {}: {}, in the Season of {}.", self.date, self.phase, self.season.title())?;
        let rooms = self.rooms.iter().filter(|room| !room.hallway).count();
        let (level, population, limit) = (self.altar_level, self.population, self.population_limit);
        writeln!(f, "Altar level {level}. Rooms: {rooms}. Inhabitants: {population} of {limit}.\n")?;
        self.stores(f)?;
        writeln!(f)?;
        self.books(f)?;
        writeln!(f)?;
        prose::table(
            f,
            ["Room", "Kind", "At", ">Staff", ">Fear", "Each hour", "Notes"],
            self.rooms.iter().map(room_row),
        )?;
        writeln!(f)?;
        self.crowd(f)?;
        self.progress(f)
    }
}

impl Report {
    fn stores(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.ledger.iter().map(|(id, books)| {
            let of = |amounts: &BTreeMap<Name, Amount>| amounts.get(id).copied().unwrap_or_default();
            [
                id.title(),
                format!("{:.2}", books.closing),
                self.storage.get(id).map_or_else(|| "-".into(), |size| format!("{size:.2}")),
                format!("{:+.2}", of(&self.rates) - of(&self.meals)),
                format!("{:.2}", books.total_income()),
                format!("{:.2}", books.total_spending()),
                format!("{:.2}", books.overflow),
            ]
        });
        prose::table(f, ["Resource", ">Stock", ">Storage", ">Net/hour", ">Income", ">Spent", ">Overflow"], rows)
    }

    fn books(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows: Vec<[String; 3]> = Vec::new();
        for (id, books) in &self.ledger {
            let [income, spending] = [&books.income, &books.spending].map(|side| {
                let mut side: Vec<(&String, &Total)> = side.iter().collect();
                side.sort_by(|a, b| b.1.cmp(a.1));
                side.into_iter().map(|(source, total)| format!("{total:.2} {source}")).collect::<Vec<_>>()
            });
            for line in 0..income.len().max(spending.len()) {
                let cell = |side: &[String]| side.get(line).cloned().unwrap_or_default();
                rows.push([if line == 0 { id.title() } else { String::new() }, cell(&income), cell(&spending)]);
            }
        }
        prose::table(f, ["Ledger", "Came from", "Went to"], rows)
    }

    fn crowd(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut kinds: BTreeMap<&str, Vec<&InhabitantInfo>> = BTreeMap::new();
        self.inhabitants.iter().for_each(|who| kinds.entry(&who.title).or_default().push(who));
        let rows = kinds.into_iter().map(|(title, all)| {
            let count = |is: fn(&InhabitantInfo) -> bool| all.iter().filter(|who| is(who)).count().to_string();
            let [idle, scared, hungry] = [count(|it| it.room.is_none()), count(|it| it.scared), count(|it| it.hungry)];
            [title.into(), all.len().to_string(), idle, scared, hungry]
        });
        prose::table(f, ["Inhabitants", ">Number", ">Idle", ">Scared", ">Hungry"], rows)
    }

    fn progress(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let titles = |ids: &[Name]| ids.iter().map(Name::title).collect::<Vec<_>>();
        let researching = self.researching.iter().map(|job| format!("{} ({} left)", job.on.title(), job.left));
        let events = self.omens.iter().map(|event| match event.begun {
            true => format!("{} ({} left)", event.id.title(), event.left),
            false => format!("{} (in {})", event.id.title(), event.left),
        });
        let lists = [
            ("Researched", titles(&self.researched)),
            ("Researching", researching.collect()),
            ("Milestones", titles(&self.milestones)),
            ("Victories", titles(&self.victories)),
            ("Events", events.collect()),
        ];
        let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
        let lines = lists.map(|(heading, items)| format!("{heading}: {}", items.join(", ")));
        for (place, line) in lines.chain(self.warnings.iter().map(|it| format!("Warning: {it}"))).enumerate() {
            writeln!(f, "{}{line}", if place == 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}

fn room_row(room: &RoomInfo) -> [String; 7] {
    let rates: Vec<_> = room.rates.iter().map(|(id, rate)| format!("{rate:.2} {}", id.title())).collect();
    let mut notes: Vec<String> = room.upgrades.iter().map(Name::title).collect();
    notes.extend(room.hallway.then(|| format!("{} tiles", room.tiles.len())));
    notes.extend(room.statuses.iter().map(|status| status.id.title()));
    notes.extend(room.work.iter().map(|work| format!("{} {:.0}", work.id, work.progress)));
    notes.extend((room.damage > Percent::ZERO).then(|| format!("{:.0} damaged", room.damage)));
    notes.extend(room.priority.then(|| "priority".into()));
    notes.extend((room.built && !room.connected).then(|| "not connected".into()));
    notes.extend(room.job.iter().map(|job| format!("{} ({} left)", job.task, job.left)));
    [
        room.name.to_string(),
        room.title.clone(),
        room.at.to_string(),
        format!("{}/{}", room.inhabitants.len(), room.capacity),
        room.fear.to_string(),
        rates.join(", "),
        notes.join(", "),
    ]
}
