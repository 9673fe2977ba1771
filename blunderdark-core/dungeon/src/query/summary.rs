//! Formats a report as text and tables. Amounts are shown to two decimal places, while the report itself has six.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use blunderdark_kernel::{
    content::Amounts,
    simulation::{format_amount, write_ledger},
    values::{Amount, Name, Percent, prose},
};

use crate::{
    Report,
    query::report::{InhabitantInfo, RoomInfo},
    rules::outcome::Stage,
};

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "It is {}: {}, in the Season of {}.",
            self.date,
            self.phase,
            self.names.of_term("season", self.season)
        )?;
        let rooms = self.rooms.iter().filter(|room| !room.hallway && !room.link).count();
        let (level, population, limit) = (self.altar_level, self.population, self.population_limit);
        writeln!(f, "Altar level {level}. Rooms: {rooms}. Inhabitants: {population} of {limit}.\n")?;
        self.write_stores(f)?;
        write_ledger(&self.ledger, &self.names, f)?;
        (1..=self.floors.len() as u8).try_for_each(|floor| self.draw(floor, f))?;
        let rows = self.marked_rooms().map(|(mark, room)| self.room_row(mark, room));
        prose::table(f, ["", "Room", "Kind", "At", ">Staff", ">Fear", "Each hour", "Notes"], rows)?;
        self.write_inhabitants(f)?;
        self.write_progress(f)
    }
}

impl Report {
    fn write_stores(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.ledger.iter().map(|(id, books)| {
            let of = |amounts: &Amounts| format_amount(amounts.get(id).copied().unwrap_or_default());
            [
                self.names.of_term("resource", *id),
                format_amount(books.closing),
                self.storage.get(id).map_or_else(|| "no limit".into(), |size| format!("{size:.2}")),
                of(&self.rates),
                of(&self.meals),
                format_amount(books.total_income()),
                format_amount(books.total_spending()),
                format_amount(books.overflow),
            ]
        });
        let headings = ["Resource", ">Stock", ">Storage", ">Made/h", ">Eaten/h", ">Income", ">Spent", ">Overflow"];
        prose::table(f, headings, rows)?;
        writeln!(f)
    }

    fn room_row(&self, mark: char, room: &RoomInfo) -> [String; 8] {
        let rates: Vec<_> =
            room.rates.iter().map(|(id, rate)| format!("{rate:.2} {}", self.names.of_term("resource", *id))).collect();
        let mut notes: Vec<String> =
            room.upgrades.iter().chain(&room.features).map(|&id| self.names.of_term("upgrade|feature", id)).collect();
        notes.extend(room.link.then(|| format!("joins {}", prose::list(&room.doors, "and"))));
        notes.extend(room.traps.iter().map(|trap| self.names.of_term("trap", trap.id)));
        notes.extend(room.hallway.then(|| format!("length {}", room.tiles.len())));
        notes.extend(room.statuses.iter().map(|status| self.names.of_term("status", status.id)));
        notes.extend(room.work.iter().chain(&room.orders).map(|work| format!("{} {:.0} done", work.id, work.progress)));
        let staff = || self.inhabitants.iter().filter(|who| who.room == Some(room.name));
        let states = [
            ("scared", staff().filter(|who| who.scared).count()),
            ("hungry", staff().filter(|who| who.hungry).count()),
        ];
        notes.extend(states.iter().filter(|(_, count)| *count > 0).map(|(state, count)| format!("{count} {state}")));
        notes.extend((room.damage > Percent::ZERO).then(|| format!("{:.0} damaged", room.damage)));
        notes.extend(room.priority.then(|| "priority".into()));
        notes.extend((room.built && !room.connected).then(|| "not connected".into()));
        notes.extend(room.job.iter().map(|job| format!("{} ({} left)", job.task, job.left)));
        [
            mark.into(),
            room.name.to_string(),
            room.title.clone(),
            if self.floors.len() > 1 { format!("{} on {}", room.at, room.floor) } else { room.at.to_string() },
            format!("{}/{}", room.inhabitants.len(), room.capacity),
            room.fear.to_string(),
            rates.join(", "),
            notes.join(", "),
        ]
    }

    fn write_inhabitants(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.inhabitants.is_empty() {
            return Ok(());
        }
        let mut kinds: BTreeMap<&str, Vec<&InhabitantInfo>> = BTreeMap::new();
        self.inhabitants.iter().for_each(|who| kinds.entry(&who.title).or_default().push(who));
        let rows = kinds.into_iter().map(|(title, all)| {
            let count = |is: fn(&InhabitantInfo) -> bool| all.iter().filter(|who| is(who)).count().to_string();
            let [idle, scared, hungry] = [count(|it| it.room.is_none()), count(|it| it.scared), count(|it| it.hungry)];
            [title.into(), all.len().to_string(), idle, scared, hungry]
        });
        writeln!(f)?;
        prose::table(f, ["Inhabitants", ">Number", ">Idle", ">Scared", ">Hungry"], rows)
    }

    fn write_progress(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let titles = |kind, ids: &[Name]| ids.iter().map(|&id| self.names.of_term(kind, id)).collect::<Vec<_>>();
        let researching =
            self.researching.iter().map(|job| format!("{} ({} left)", self.names.of_term("project", job.on), job.left));
        let events = self.omens.iter().map(|event| match event.begun {
            true => format!("{} ({} left)", self.names.of_term("event", event.id), event.left),
            false => format!("{} (in {})", self.names.of_term("event", event.id), event.left),
        });
        let counts = |amounts: &Amounts| {
            amounts
                .iter()
                .filter(|(_, it)| **it > Amount::ZERO)
                .map(|(id, it)| format!("{} {it:.2}", self.names.of_term("resource", *id)))
                .collect()
        };
        let floors = (1..).zip(&self.floors).filter(|(_, terrains)| !terrains.is_empty());
        let invasion = self.invasion.iter().map(|it| {
            let stage = if it.stage == Stage::Coming { "due" } else { "since" };
            format!("{}, a party of {}, {stage} {}", self.names.of_term("invasion", it.kind), it.party.len(), it.due)
        });
        let near = self.progress.iter().filter(|victory| !victory.won).map(|victory| {
            let met = victory.goals.iter().filter(|goal| goal.met).count();
            format!("{} {met}/{}", victory.title, victory.goals.len())
        });
        let lists = [
            (
                "Floors",
                floors
                    .map(|(floor, terrains)| format!("{floor} ({})", titles("terrain", terrains).join(", ")))
                    .collect(),
            ),
            ("Digging", self.digging.iter().map(|job| format!("{} ({} left)", job.on, job.left)).collect()),
            ("Items", counts(&self.items)),
            ("Traps in store", self.traps.iter().map(|trap| self.names.of_term("trap", trap.id)).collect()),
            ("Reputation", counts(&self.reputation)),
            ("Prisoners", self.prisoners.iter().map(|prisoner| prisoner.name.to_string()).collect()),
            ("Invasion", invasion.collect()),
            ("Last invasion", self.last_invasion.iter().map(ToString::to_string).collect()),
            ("Researched", titles("project", &self.researched)),
            ("Researching", researching.collect()),
            ("Milestones", titles("milestone", &self.milestones)),
            ("Victories", titles("milestone", &self.victories)),
            ("Goals met", near.collect()),
            ("Events", events.collect()),
        ];
        let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
        let lines = lists.map(|(heading, items)| format!("{heading}: {}", items.join(", ")));
        for (index, line) in
            lines.chain(self.warnings.iter().map(|it| format!("Warning: {}", self.names.tell(it)))).enumerate()
        {
            writeln!(f, "{}{line}", if index == 0 { "\n" } else { "" })?;
        }
        Ok(())
    }
}
