//! The commands that are worth trying. The legal ones are those of them that `step` would accept, and a bot takes the first.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use blunderdark_kernel::{
    content::Index,
    simulation::PaymentSource,
    values::{Amount, Footprint, Name, Tile},
};

use crate::{
    Command, Order, Refusal,
    content::{
        building::{BuildingKind, Form},
        strategy::{Criteria, Verb},
        zombie::Host,
    },
    entries::{SubjectKind, kind},
    rules::rule::{Rule, Trigger},
    state::{WorldRef, building::Building, zombie::Zombie},
};

fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B], command: impl Fn(A, B) -> Command) -> Vec<Command> {
    firsts
        .iter()
        .flat_map(|&first| seconds.iter().map(move |&second| (first, second)))
        .map(|(first, second)| command(first, second))
        .collect()
}

impl<'a> WorldRef<'a> {
    pub(super) fn placements(
        self,
        kind: Index<kind::Building>,
        turns: u8,
    ) -> impl Iterator<Item = Footprint> + use<'a> {
        let shape = self.content.buildings[kind].shape.turned(turns);
        self.derived
            .terrain
            .tiles()
            .map(move |at| Footprint { at, shape })
            .filter(move |it| self.check_site(kind, it, None).is_ok())
    }

    /// What has to do with crops goes near the clearing, and the rest near home. A solid building leaves a way round it if it can.
    fn site(self, kind: Index<kind::Building>) -> Option<Tile> {
        let (content, building, settings) = (self.content, &self.content.buildings[kind], &self.content.settings);
        let rules = &content.rules[content.entries[content.ids.buildings.entry(kind)].rules.clone()];
        let is_for_crops =
            building.form == Form::Plot || rules.iter().any(|rule| rule.subject_kind == SubjectKind::Crop);
        let (Tile(left, top), Tile(right, bottom)) = (settings.clearing.at, settings.clearing.end());
        let goal =
            Footprint::of_tile(if is_for_crops { Tile((left + right) / 2, (top + bottom) / 2) } else { settings.home });
        let is_solid = |tile| {
            self.cell_at(tile)
                .ok()
                .and_then(|it| it.building)
                .is_some_and(|it| content.buildings[self.buildings[it.as_usize()].kind].form == Form::Solid)
        };
        let crowds = |it: &Footprint| {
            let is_in_the_way = |tile| {
                tile == settings.home
                    || !is_for_crops && settings.clearing.contains(tile)
                    || tile.neighbours().into_iter().any(is_solid)
            };
            building.form == Form::Solid && it.tiles().any(is_in_the_way)
        };
        self.placements(kind, 0).min_by_key(|it| (crowds(it), it.gap(&goal))).map(|it| it.at)
    }

    fn named(self, subject_kind: SubjectKind, criteria: &Criteria) -> Vec<Name> {
        self.all(subject_kind)
            .filter(|&it| self.holds(&criteria.subject, it))
            .filter_map(|it| self.name_of(it))
            .collect()
    }

    fn buildings_where(self, fits: impl Fn(&Building, &BuildingKind) -> bool) -> Vec<Name> {
        self.buildings.iter().filter(|it| fits(it, &self.content.buildings[it.kind])).map(|it| it.name).collect()
    }

    pub(crate) fn candidates(self, verb: Verb, criteria: &Criteria) -> Vec<Command> {
        let (content, ids) = (self.content, &self.content.ids);
        if self.war.battle.is_some() != matches!(verb, Verb::Fight | Verb::Reinforce | Verb::Retreat | Verb::Cast) {
            return Vec::new();
        }
        let names = verb.subject_kind().map(|subject_kind| self.named(subject_kind, criteria)).unwrap_or_default();
        let each = |command: fn(Name) -> Command| names.iter().copied().map(command).collect();
        let ordered = |order| pairs(&names, &[order], |zombie, order| Command::order(Some(zombie), order));
        let items = |host| {
            let statuses = criteria
                .select(&ids.statuses)
                .into_iter()
                .map(|(it, _)| &content.statuses[it])
                .filter(|it| it.of == host);
            Vec::from_iter(
                statuses
                    .filter_map(|it| it.item)
                    .filter(|&it| verb == Verb::Unequip || self.stock(it) >= Amount::ONE)
                    .map(|it| ids.resources[it]),
            )
        };
        let idle = |fits: fn(&BuildingKind) -> bool| self.buildings_where(|it, kind| it.job.is_none() && fits(kind));
        match verb {
            Verb::Walk => {
                vec![
                    Command::Walk(content.settings.home),
                    Command::Walk(self.derived.terrain.nearest_walkable(Tile(0, 0))),
                ]
            }
            Verb::Build => {
                let can_pay = |kind| matches!(self.level_terms(kind, 0), Some(Ok((price, _))) if self.treasury.shortfall(&price, PaymentSource::Stock, self.now).is_none());
                let kinds = criteria
                    .select(&ids.buildings)
                    .into_iter()
                    .filter(|&(kind, _)| self.check_limit(kind).is_ok() && can_pay(kind));
                kinds.filter_map(|(kind, id)| Some(Command::build(id, self.site(kind)?))).collect()
            }
            Verb::Move => {
                let (mut sites, indices) =
                    (BTreeMap::new(), names.iter().filter_map(|&name| self.building_named(name).ok()));
                let site = |it: &Building| {
                    Some(Command::move_to(it.name, (*sites.entry(it.kind).or_insert_with(|| self.site(it.kind)))?, 0))
                };
                indices.map(|index| &self.buildings[index]).filter_map(site).collect()
            }
            Verb::Upgrade => each(Command::Upgrade),
            Verb::Repair => each(Command::Repair),
            Verb::Demolish => each(Command::Demolish),
            Verb::Cancel => each(Command::Cancel),
            Verb::Open => each(Command::Open),
            Verb::Shut => each(Command::Shut),
            Verb::Restock => each(Command::Restock),
            Verb::Clear => {
                let mut tiles = Vec::from_iter(
                    self.ground
                        .iter()
                        .filter(|&(_, &cover)| criteria.admits(ids.covers.entry(cover)))
                        .map(|(&tile, _)| tile),
                );
                tiles.sort_by_key(|tile| tile.distance(content.settings.home));
                tiles.into_iter().map(Command::Clear).collect()
            }
            Verb::Pave => {
                let bare = self
                    .derived
                    .terrain
                    .tiles()
                    .filter(|&tile| self.check_bare(tile).is_ok())
                    .min_by_key(|tile| tile.distance(content.settings.home));
                pairs(&criteria.select(&ids.covers), bare.as_slice(), |(_, id), at| Command::pave(id, at))
            }
            Verb::Expand => criteria.select(&ids.lands).into_iter().map(|(_, id)| Command::Expand(id)).collect(),
            Verb::Plant => {
                let seeds = Vec::from_iter(
                    criteria
                        .select(&ids.seeds)
                        .into_iter()
                        .filter(|&(it, _)| self.stock(content.seeds[it].resource) >= Amount::ONE),
                );
                let mut plots = self.buildings_where(|it, kind| kind.form == Form::Plot && it.crop.is_none());
                plots.retain(|plot| names.contains(plot));
                pairs(&plots, &seeds, |plot, (_, seed)| Command::plant(plot, seed))
            }
            Verb::Water => each(Command::Water),
            Verb::Fertilise => pairs(&names, &items(Host::Crop), Command::fertilise),
            Verb::Harvest => each(Command::Harvest),
            Verb::Uproot => each(Command::Uproot),
            Verb::Pet => each(Command::Pet),
            Verb::Feed => each(Command::Feed),
            Verb::Release => each(Command::Release),
            Verb::Roam => ordered(Order::Roam),
            Verb::Follow => ordered(Order::Follow),
            Verb::Patrol => ordered(Order::Patrol),
            Verb::Store => ordered(Order::Store),
            Verb::Enlist => ordered(Order::Enlist),
            Verb::Discharge => ordered(Order::Discharge),
            Verb::Attend => {
                let posts = self.buildings_where(|it, kind| {
                    (kind.posts > 0 || kind.servings > 0) && criteria.admits(ids.buildings.entry(it.kind))
                });
                pairs(&names, &posts, |zombie, post| Command::order(Some(zombie), Order::Attend(post)))
            }
            Verb::Equip => pairs(&names, &items(Host::Zombie), Command::equip),
            Verb::Unequip => pairs(&names, &items(Host::Zombie), Command::unequip),
            Verb::Buy => criteria.select(&ids.wares).into_iter().map(|(_, id)| Command::buy(id, 1)).collect(),
            Verb::Sell => criteria.select(&ids.wares).into_iter().map(|(_, id)| Command::sell(id, 1)).collect(),
            Verb::Craft | Verb::Use => {
                let rules = content.offers.values().map(|&rule| &content.rules[rule]);
                rules
                    .filter(|it| criteria.admits(it.goods) && (it.trigger == Trigger::Use) == (verb == Verb::Use))
                    .flat_map(|it| self.uses(it, criteria))
                    .collect()
            }
            Verb::Learn => criteria.select(&ids.skills).into_iter().map(|(_, id)| Command::Learn(id)).collect(),
            Verb::Research => pairs(&idle(|it| it.researches > 0), &criteria.select(&ids.projects), |at, (_, id)| {
                Command::research(at, id)
            }),
            Verb::Mutate => {
                let known = self.had(&ids.mutations);
                let aims = |(it, id): (Index<kind::Catalyst>, Name)| match content.catalysts[it].is_targeted {
                    true => known.iter().map(|&into| (id, Some(into))).collect(),
                    false => vec![(id, None)],
                };
                let catalysts = Vec::from_iter(criteria.select(&ids.catalysts).into_iter().flat_map(aims));
                let at = |lab| {
                    pairs(&names, &catalysts, |zombie, (catalyst, into)| Command::mutate(lab, zombie, catalyst, into))
                };
                idle(|it| it.is_lab).into_iter().flat_map(at).collect()
            }
            Verb::Fuse => {
                let is_ready = |it: &&Zombie| {
                    it.level == content.settings.learning.zombie_top_level
                        && it.is_present(content)
                        && names.contains(&it.name)
                };
                let ready = Vec::from_iter(self.zombies.iter().filter(is_ready).map(|it| it.name));
                let couples = Vec::from_iter(
                    ready
                        .iter()
                        .enumerate()
                        .flat_map(|(nth, &one)| ready[nth + 1..].iter().map(move |&other| [one, other])),
                );
                pairs(&idle(|it| it.is_lab), &couples, Command::fuse)
            }
            _ => self.war_candidates(verb, criteria),
        }
    }

    pub(super) fn options(self, of: Option<Name>) -> Vec<Command> {
        use Refusal::{CoolingDown, Locked, NoRoom, NotReady};
        // These look all over the farm for a place, and the player has one in mind.
        let verbs =
            Verb::ALL.iter().filter(|verb| !matches!(verb, Verb::Build | Verb::Move | Verb::Clear | Verb::Walk));
        let mut commands = Vec::from_iter(verbs.flat_map(|&verb| self.candidates(verb, &Criteria::default())));
        commands.retain(|command| {
            (if of.is_some() { command.concerns().contains(&of) } else { command.concerns() == [None; 2] })
                && matches!(
                    self.plan(command),
                    Ok(_) | Err(Locked { .. } | CoolingDown { .. } | NotReady { .. } | NoRoom { .. })
                )
        });
        commands
    }

    fn uses(self, rule: &Rule, criteria: &Criteria) -> Vec<Command> {
        match (rule.trigger, rule.subject_kind) {
            (Trigger::Use, SubjectKind::Farm) => vec![Command::use_ability(rule.id, None)],
            (Trigger::Use, subject_kind) => self
                .named(subject_kind, criteria)
                .into_iter()
                .map(|on| Command::use_ability(rule.id, Some(on)))
                .collect(),
            _ => {
                let makers = self.buildings_where(|it, _| self.content.ids.buildings.entry(it.kind) == rule.owner);
                makers.into_iter().map(|building| Command::craft(building, rule.id)).collect()
            }
        }
    }
}
