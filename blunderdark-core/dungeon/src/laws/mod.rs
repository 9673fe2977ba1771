//! The dungeon's support for property tests of the laws: generators of setups and commands, and checks of its queries.

mod previews;

use alloc::{collections::BTreeMap, format, string::ToString, sync::Arc, vec, vec::Vec};
use core::{mem, slice};

use blunderdark_kernel::{
    collections::Gather,
    content::{LAST_DAY, ResourceKind},
    laws::{Choices, Playable, Violation, agree},
    traits::{Event, Ruleset, step},
    values::{Amount, Footprint, Name, Rate, Ticks, Tile},
};
use serde_json::{Value, json};

use crate::{Command, Dungeon, Happening, Setup, content::Content};

impl Playable for Dungeon {
    fn some_setup(content: &Arc<Content>, choices: &mut Choices<'_>) -> Setup {
        let day = if choices.below(16) == 15 { LAST_DAY - 2 } else { 1 + choices.below(64) };
        let stock = choices.pick(&[400, 400, 3000, 3000, 60, 0, Amount::LIMIT.floor()]);
        let json = json!({
            "pace": choices.pick(&content.ids.paces.iter().collect::<Vec<_>>()),
            "quiet": choices.below(4) == 3,
            "time": {"day": day, "hour": choices.below(24), "minute": choices.below(2) * 17},
            "resources": content.ids.resources.iter().zip(&content.resources).filter(|(_, it)| it.kind != ResourceKind::Tally).map(|(id, _)| (id, stock)).gather::<BTreeMap<_, _>>(),
            "altarUpgrades": [], "rooms": [], "doors": [], "inhabitants": [], "research": [], "traps": [], "floors": vec![[(); 0]; choices.below(4) as usize],
        });
        let mut builder = SetupBuilder { json, state: Self::new(content.clone(), 0) };
        let projects: Vec<_> = content.ids.projects.iter().collect();
        for _ in 0..choices.below(6) {
            builder.add([("research", json!(choices.pick(&projects)))]);
        }
        for _ in 0..choices.below(3) {
            let upgrades = &content.rooms[content.start.altar].upgrades;
            builder.add([("altarUpgrades", json!(choices.pick(upgrades).map(|it| content.upgrades[it].id)))]);
        }
        (0..choices.below(9)).for_each(|number| _ = builder.add_room(number, choices));
        if let Some(kind) =
            choices.pick(&content.ids.invasions.iter().collect::<Vec<_>>()).filter(|_| choices.below(3) > 0)
        {
            builder.json["invasion"] = json!({"kind": kind, "in": 1 + choices.below(600)});
        }
        serde_json::from_value(builder.json).unwrap_or_default()
    }

    fn some_command(&self, choices: &mut Choices<'_>) -> Command {
        let legal = if choices.below(6) == 5 { Vec::new() } else { self.view().legal_commands() };
        // The kind of command is chosen first, because otherwise the many possible assignments would crowd out the
        // rest.
        let mut variants = Vec::new();
        for command in &legal {
            if !variants.contains(&mem::discriminant(command)) {
                variants.extend(vec![mem::discriminant(command); weight(command)]);
            }
        }
        let variant = choices.pick(&variants);
        let of_variant: Vec<_> =
            legal.into_iter().filter(|command| Some(mem::discriminant(command)) == variant).collect();
        match choices.pick(&of_variant) {
            Some(Command::Build { kind, floor, at, .. }) if choices.below(4) == 3 => {
                let sites = self.view().placements(kind, floor).unwrap_or_default();
                Command::build(kind, floor, choices.pick(&sites).unwrap_or(at))
            }
            Some(command) => command,
            None => self.wild_command(choices),
        }
    }

    fn ticks_to_brief_event(&self) -> Option<Ticks> {
        self.0.world.war.invasion.as_ref().map(|invasion| invasion.due.since(self.0.world.now))
    }

    fn test_queries(&self, command: &Command, after: &Self) -> Result<(), Violation> {
        let (view, report) = (self.view(), self.report());
        let legal = view.legal_commands();
        for command in legal.iter().step_by(legal.len() / 8 + 1) {
            let refused = step(self.clone(), slice::from_ref(command)).events().iter().any(is_refusal);
            agree(&format!("whether the legal {command:?} is refused"), false, refused)?;
        }
        for topic in view.topics() {
            let value = view.explain(&topic).map_err(|unknown| Violation::new(unknown.to_string()))?.value;
            let rate = topic.parse().ok().and_then(|resource: Name| report.rates.get(&resource));
            rate.map_or(Ok(()), |&rate| agree(&format!("the breakdown of {topic}"), value, Rate(rate).to_string()))?;
        }
        let (fork, preview) = (self.with_fresh_luck(!self.0.world.seed.0), view.preview(command));
        agree("the report with other luck", &report, &fork.report())?;
        agree("the legal commands with other luck", &legal, &fork.view().legal_commands())?;
        agree("the preview with other luck", &preview, &fork.view().preview(command))?;
        let result = preview.clone().and_then(|preview| preview.shortfall.map_or(Ok(()), Err));
        agree("the refusal, by preview and by check", &result, &view.check(command))?;
        match preview {
            Ok(preview) if result.is_ok() && !matches!(command, Command::Wait(_)) => {
                previews::test_preview(&preview, self, after)
            }
            _ => Ok(()),
        }
    }
}

fn is_refusal(event: &Event<Happening>) -> bool {
    matches!(event.what, Happening::Refused { .. })
}

/// Returns how often a kind of command is chosen, relative to others. Commands that grow a dungeon are favoured.
#[deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]
fn weight(command: &Command) -> usize {
    match command {
        Command::Assign { .. } | Command::Connect(_) | Command::Rally { .. } => 5,
        Command::Craft { .. } | Command::Fuse { .. } | Command::Link { .. } => 3,
        Command::Build { .. } | Command::Recruit { .. } | Command::Upgrade { .. } | Command::Use { .. } => 3,
        Command::Wait(_) | Command::Hallway { .. } | Command::Disconnect(_) | Command::Repair(_) => 1,
        Command::Demolish(_) | Command::Cancel(_) | Command::Unassign(_) | Command::Dismiss(_) => 1,
        Command::Prioritize { .. } | Command::Switch { .. } | Command::Breed { .. } | Command::Research(_) => 1,
        Command::Dig(_) | Command::Install { .. } | Command::Uninstall { .. } | Command::Place { .. } => 1,
        Command::Lift { .. } | Command::Surrender => 1,
    }
}

impl Dungeon {
    /// Generates an arbitrary command, whose names may be of the wrong kind, gone or made up.
    fn wild_command(&self, choices: &mut Choices<'_>) -> Command {
        let (content, report, nobody) = (self.content(), self.report(), Name::from_words(format_args!("nobody")));
        let things = report.rooms.iter().map(|it| it.name).chain(report.inhabitants.iter().map(|it| it.name));
        let things: Vec<_> = things.chain([nobody, Name::from_words(format_args!("room-0"))]).collect();
        let [a, b] = [(); 2].map(|()| choices.pick(&things).unwrap_or(nobody));
        let variant = choices.below(21);
        let ids: Vec<_> = match variant {
            0 | 1 | 15 => content.ids.rooms.iter().collect(),
            5 => content.upgrades.iter().map(|upgrade| upgrade.id).collect(),
            9 | 10 => content.ids.species.iter().collect(),
            13 | 14 => content.rules.iter().map(|rule| rule.id).collect(),
            16 => content.ids.traps.iter().collect(),
            _ => content.ids.projects.iter().collect(),
        };
        let id = choices.pick(&ids).unwrap_or(nobody);
        let mut coordinate = || match choices.below(24) {
            22 => i16::MIN,
            23 => i16::MAX,
            near => near as i16 - 1,
        };
        let mut tile = || Tile(coordinate(), coordinate());
        match variant {
            0 => Command::build(id, 1, tile()),
            1 => Command::build(id, (a.as_str().len() % 3) as u8, tile()).named(b),
            2 => Command::hallway(a, b, Vec::new()),
            3 => Command::hallway(a, b, vec![tile(), tile()]),
            4 => Command::Connect([a, b]),
            5 => Command::upgrade(a, id),
            6 => Command::Repair(a),
            7 => Command::Demolish(a),
            8 => Command::Cancel(a),
            9 => Command::recruit(id).named(b),
            10 => Command::breed(a, Some(id)),
            11 | 12 => Command::assign(a, b),
            13 => Command::switch(a, id, true),
            14 => Command::use_ability(Some(a), id),
            15 => Command::link(id, a, b),
            16 => Command::place(id, a, None),
            17 => Command::fuse(a, vec![b, b], None),
            18 => Command::rally(a, b),
            19 => Command::Surrender,
            _ => Command::Research(id),
        }
    }
}

/// Builds a random setup by trial and error: an addition that makes the setup invalid is left out.
struct SetupBuilder {
    json: Value,
    state: Dungeon,
}

impl SetupBuilder {
    /// Appends each item to the named list of the setup. Returns `None`, and changes nothing, if the result is invalid.
    fn add<const N: usize>(&mut self, items: [(&str, Value); N]) -> Option<()> {
        let mut json = self.json.clone();
        for (list, item) in items {
            json[list].as_array_mut()?.push(item);
        }
        let setup = serde_json::from_value(json.clone()).ok()?;
        (self.state, self.json) = (Dungeon::set_up(self.state.content().clone(), 0, &setup).ok()?, json);
        Some(())
    }

    /// Tries to add a room with a door to an earlier room, and perhaps an upgrade, a trap and inhabitants.
    fn add_room(&mut self, number: u32, choices: &mut Choices<'_>) -> Option<()> {
        let content = self.state.content().clone();
        let kind = choices.pick(&content.ids.rooms.indices().collect::<Vec<_>>())?;
        let (id, name) = (content.ids.rooms[kind], format!("room-{number}"));
        let host = choices.pick(&self.state.0.world.rooms)?;
        let mut sites = self.state.view().placements(id, 1).ok()?;
        let shape = content.rooms[kind].shape;
        sites.retain(|&at| host.footprint.distance(&Footprint { at, shape }) <= 1);
        let upgrades = &content.rooms[kind].upgrades;
        let upgrade = upgrades.get(choices.below(upgrades.len() as u32 + 1) as usize);
        let mut room = json!({"as": name, "kind": id, "at": choices.pick(&sites)?});
        let door = json!([name, host.profile.name]);
        let plain = room.clone();
        room["upgrades"] = json!(upgrade.map(|&it| content.upgrades[it].id).as_slice());
        self.add([("rooms", room), ("doors", door.clone())])
            .or_else(|| self.add([("rooms", plain), ("doors", door)]))?;
        self.add([(
            "traps",
            json!({"kind": choices.pick(&content.ids.traps.iter().collect::<Vec<_>>()), "room": name}),
        )]);
        let species: Vec<_> = content.ids.species.iter().collect();
        (0..choices.below(3))
            .try_for_each(|_| self.add([("inhabitants", json!({"kind": choices.pick(&species), "room": name}))]))
    }
}
