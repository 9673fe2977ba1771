//! Which fields of the reports are compared in which way.
//!
//! These lists are only for speed: whatever they leave out is compared as JSON. List a field if it changes on many ticks, or if
//! it is a large part of a report. A listed field must be serialised in the ordinary way, under its own name in camel case.

use std::mem;

use blunderdark_core::{Books, Date, Outlook, dungeon, farm};

use super::{
    typed::{Fields, Row, as_json, by_position, map, map_of_fields, optional, rows, whole},
    writer::{Place, Writer},
};

/// A report.
pub(crate) trait Comparable: Send {
    /// Writes the changes from `old` to `new`, and leaves `new` as it found it.
    fn compare(writer: &mut Writer, old: Self, new: &mut Self);
}

/// Compares each field in its way, and then makes the old one equal to the new.
macro_rules! compare_fields {
    ($writer:ident, $old:ident, $new:ident, $($way:ident: $($field:ident)+),*) => {$($(
        if $old.$field != $new.$field {
            $writer.at(Place::Field(stringify!($field)), &mut |writer| $way(writer, &mut $old.$field, &$new.$field));
            $old.$field.clone_from(&$new.$field);
        }
    )+)*};
}

/// Implements [`Fields`], and with `by` also [`Row`].
macro_rules! fields {
    ($($type:ty $(, by $name:ident)? { $($ways:tt)* })*) => {$(
        impl Fields for $type {
            fn compare(writer: &mut Writer, old: &mut Self, new: &Self) {
                compare_fields!(writer, old, new, $($ways)*);
                as_json(writer, old, new);
            }
        }

        $(impl Row for $type {
            fn name(&self) -> &str {
                self.$name.as_str()
            }
        })?
    )*};
}

/// Implements [`Comparable`]. The large fields are taken out of both reports, so that what is left is quick to serialise.
macro_rules! report {
    ($type:ty { small { $($small:tt)* } large { $($way:ident: $($field:ident)+),* } }) => {
        impl Comparable for $type {
            fn compare(writer: &mut Writer, mut old: Self, new: &mut Self) {
                compare_fields!(writer, old, new, $($small)*);
                $($(
                    let $field = mem::take(&mut new.$field);
                    writer.at(Place::Field(stringify!($field)), &mut |writer| {
                        $way(writer, &mut mem::take(&mut old.$field), &$field);
                    });
                )+)*
                as_json(writer, &mut old, new);
                $($(new.$field = $field;)+)*
            }
        }
    };
}

fn fields<T: Fields>(writer: &mut Writer, old: &mut T, new: &T) {
    T::compare(writer, old, new);
}

fields! {
    Date { whole: day hour minute }
    Outlook { whole: full_in empty_in }
    Books { whole: overflow closing, map: income spending }
}

report!(dungeon::Report {
    small { fields: date }
    large {
        rows: rooms inhabitants progress omens,
        map: resources items reputation tallies rates,
        map_of_fields: ledger outlook,
        optional: digging researching invasion,
        whole: foreseen_invasion foreseen_invasion_ticks researched milestones,
        as_json: traps prisoners
    }
});

fields! {
    dungeon::RoomInfo, by name { whole: fear damage, map: rates, optional: job, rows: work statuses, as_json: orders }
    dungeon::InhabitantInfo, by name { whole: at tile wounds efficiency unfed_hours, rows: statuses }
    dungeon::JobInfo { whole: progress left left_ticks }
    dungeon::WorkInfo, by id { whole: progress pace left_ticks }
    dungeon::StatusInfo, by id { whole: left left_ticks }
    dungeon::EventInfo, by id { whole: left left_ticks }
    dungeon::VictoryInfo, by id { by_position: goals }
    dungeon::Goal { whole: now }
    dungeon::InvasionInfo { whole: arrives_in morale turns turns_left, rows: party, as_json: bands }
    dungeon::InvaderInfo, by name { whole: wounds room tile }
}

report!(farm::Report {
    small { fields: date, whole: necromancer light }
    large {
        rows: zombies buildings omens targets quests,
        map: resources rates storage ground skills done,
        map_of_fields: ledger outlook,
        optional: forecast battle raid,
        whole: items research milestones discovered
    }
});

fields! {
    farm::ZombieInfo, by name { whole: at doing happiness freshness wounds shelter, optional: surge, rows: statuses }
    farm::BuildingInfo, by name { optional: crop job }
    farm::CropInfo { whole: grown left left_ticks wet_for wet_for_ticks growth dry score, rows: statuses }
    farm::JobInfo { whole: done left left_ticks }
    farm::SpellInfo, by id { whole: left left_ticks }
    farm::TargetInfo, by id { whole: ready_in ready_in_ticks }
    farm::QuestInfo, by id { whole: left left_ticks }
    farm::BattleInfo { whole: beat beats_left, rows: fighters }
    farm::FighterInfo, by name { whole: at health }
    farm::RaidInfo { whole: beat beats_left, rows: fighters }
    farm::RaidFighterInfo, by name { whole: at next_turn_in health }
}
