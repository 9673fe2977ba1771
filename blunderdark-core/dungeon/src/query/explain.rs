//! Breakdowns of rates, costs, storage and fear.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Cost, Index, Resource, ResourceKind},
    traits::{Breakdown, UnknownTopic},
    values::{Amount, Name, Percent, Rate},
};

use crate::{
    derived::{
        modifiers::{Contribution, ModifierTable},
        pricing::Quote,
        production::{Bonuses, IncomeDetail, Product, WorkerTerm},
    },
    ids::kind,
    rules::stat::{Layer, Occasion, Stat},
    state::{WorldRef, holder::Subject},
};

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Income(Index<Resource>),
    Storage(Index<Resource>),
    Meals,
    Population,
    Room(usize),
    Fear(usize),
    Worker(usize),
    Courage(usize),
    Fighter(usize),
    RoomCost(Index<kind::Room>),
    RecruitCost(Index<kind::Species>),
    ProjectCost(Index<kind::Project>),
    UpgradeCost(usize, Index<kind::Upgrade>),
    RepairCost(usize),
}

fn times(label: &str, factor: Amount) -> Breakdown {
    Breakdown::new(label, format_args!("x{factor}"))
}

impl WorldRef<'_> {
    /// Where two things share a name, the earlier topic wins.
    pub(super) fn topics(self) -> Vec<(String, Topic)> {
        let (content, ids) = (self.content, &self.content.ids);
        let mut topics = Vec::new();
        let is_currency = |&(_, it): &(Name, Index<Resource>)| content.resources[it].kind == ResourceKind::Currency;
        for (id, resource) in ids.resources.iter().zip(ids.resources.indices()).filter(is_currency) {
            topics.push((id.to_string(), Topic::Income(resource)));
            topics.extend(
                content.resources[resource].storage.map(|_| (format!("storage.{id}"), Topic::Storage(resource))),
            );
        }
        for (index, room) in self.rooms.iter().enumerate() {
            let name = room.profile.name;
            topics.extend([(name.to_string(), Topic::Room(index)), (format!("{name}.fear"), Topic::Fear(index))]);
            topics.push((format!("cost.{name}.repair"), Topic::RepairCost(index)));
            for &it in content.rooms[room.kind].upgrades.iter().filter(|&&it| self.is_next_upgrade(room, it)) {
                topics.push((format!("cost.{name}.{}", content.upgrades[it].id), Topic::UpgradeCost(index, it)));
            }
        }
        for (index, name) in self.inhabitants.iter().map(|who| who.profile.name).enumerate() {
            topics.extend([(name.to_string(), Topic::Worker(index)), (format!("{name}.fear"), Topic::Courage(index))]);
            topics.push((format!("{name}.combat"), Topic::Fighter(index)));
        }
        topics.extend([("meals".into(), Topic::Meals), ("population".into(), Topic::Population)]);
        let rooms = ids.rooms.indices().filter(|&kind| kind != content.start.altar);
        topics.extend(rooms.map(|it| (format!("cost.{}", ids.rooms[it]), Topic::RoomCost(it))));
        topics.extend(ids.species.indices().map(|it| (format!("cost.{}", ids.species[it]), Topic::RecruitCost(it))));
        topics.extend(ids.projects.indices().map(|it| (format!("cost.{}", ids.projects[it]), Topic::ProjectCost(it))));
        topics
    }

    pub(super) fn explain(self, asked: &str) -> Result<Breakdown, UnknownTopic> {
        let parts = asked.split('.').map(|tag| tag.parse::<Name>().map(|tag| tag.to_string()));
        let (standard, topics) = (parts.collect::<Result<Vec<_>, _>>().unwrap_or_default().join("."), self.topics());
        let Some(&(_, topic)) = topics.iter().find(|(text, _)| *text == standard) else {
            return Err(UnknownTopic::new(asked, topics.into_iter().map(|(text, _)| text).collect()));
        };
        let table = &self.all_modifiers();
        Ok(match topic {
            Topic::Income(resource) => self.explain_income(table, resource),
            Topic::Storage(resource) => self.explain_storage(table, resource),
            Topic::Meals => self.explain_meals(table),
            Topic::Population => self.explain_population(),
            Topic::Room(room) => self.explain_room(table, room),
            Topic::Fear(room) => self.explain_fear(table, room),
            Topic::Worker(who) => self.explain_worker(table, who),
            Topic::Courage(who) => self.explain_courage(table, who),
            Topic::Fighter(who) => self.explain_fighter(who),
            Topic::RoomCost(kind) => {
                let is_hallway = kind == self.content.building.hallway;
                let quote = if is_hallway { self.hallway_quote(1) } else { self.room_quote(kind) };
                self.explain_quote(&quote, "rooms", self.content.ids.rooms[kind])
            }
            Topic::RecruitCost(it) => {
                self.explain_quote(&self.recruit_quote(it, 0), "inhabitants", self.content.ids.species[it])
            }
            Topic::ProjectCost(it) => {
                self.explain_quote(&self.project_quote(it), "research", self.content.ids.projects[it])
            }
            Topic::UpgradeCost(room, upgrade) => self.explain_upgrade(room, upgrade),
            Topic::RepairCost(room) => {
                let share = if self.is_wrecked(room) { Percent::FULL } else { self.content.building.repair_cost };
                self.explain_share(room, "repair", &self.repair_cost(room), share, "building.repairCost")
            }
        })
    }

    /// The modifiers on a subject that are `wanted`, in the order in which they landed.
    fn explain_modifiers(
        self,
        table: &ModifierTable,
        on: Subject,
        wanted: impl Fn(&Contribution) -> bool,
    ) -> Vec<Breakdown> {
        table.on(on).iter().filter(|it| wanted(it)).map(|it| self.explain_modifier(it, on)).collect()
    }

    pub(super) fn explain_modifier(self, contribution: &Contribution, on: Subject) -> Breakdown {
        let rule = &self.content.rules[contribution.rule];
        let holder = self.name(contribution.from).filter(|_| contribution.from != on);
        let label = holder.map_or_else(|| rule.title(), |holder| format!("{} ({holder})", rule.title()));
        Breakdown::new(label, contribution.stat.show(contribution.amount, &self.content.calendar))
            .from(rule.origin.clone())
    }

    fn room_origin(self, room: usize, field: &str) -> String {
        format!("rooms.{}.{field}", self.content.ids.rooms[self.rooms[room].kind])
    }

    fn explain_income(self, table: &ModifierTable, resource: Index<Resource>) -> Breakdown {
        let mut whole = Breakdown::new(
            format_args!("{} income", self.content.resources[resource].title),
            Rate(self.treasury.rate(resource)),
        );
        for room in 0..self.rooms.len() {
            let incomes = self
                .income_details(table.on(Subject::Room(room)), room)
                .into_iter()
                .filter(|it| it.flow.resource == resource);
            whole.parts.extend(incomes.map(|it| self.explain_income_detail(table, room, it)));
        }
        whole
    }

    fn explain_room(self, table: &ModifierTable, room: usize) -> Breakdown {
        let incomes = self.income_details(table.on(Subject::Room(room)), room);
        let mut parts = Vec::from_iter(incomes.into_iter().map(|it| self.explain_income_detail(table, room, it)));
        if self.has_work(room) {
            let bonuses = self.explain_bonuses(
                table,
                room,
                Product::Work,
                self.bonuses(table.on(Subject::Room(room)), room, Product::Work),
            );
            let pace = times("pace of work", self.phase_rates().pace(room));
            parts.push(pace.with(self.explain_labour(table, room)).with(bonuses));
        }
        let state = match &self.rooms[room] {
            it if !it.is_built() => "being built",
            it if it.is_coming_down() => "coming down",
            _ if self.is_wrecked(room) => "wrecked",
            _ if !self.is_working(room) => "not connected",
            _ => "working",
        };
        Breakdown::new(self.rooms[room].profile.name, state).with(parts)
    }

    fn explain_income_detail(
        self,
        table: &ModifierTable,
        room: usize,
        IncomeDetail { flow, line, made, cause }: IncomeDetail<'_>,
    ) -> Breakdown {
        let (resource, subject) = (flow.resource, Subject::Room(room));
        let label = format!("{} from {}", self.content.resources[resource].title, self.rooms[room].profile.name);
        let mut whole = Breakdown::new(label, Rate(flow.rate));
        if let Some(cause) = cause {
            let is_share = matches!(cause.stat, Stat::Byproduct(_) | Stat::Diverts(_));
            whole.parts.extend(is_share.then(|| Breakdown::new("all that its workers make", Rate(made))));
            whole.parts.push(self.explain_modifier(cause, subject));
            return whole.with(self.explain_bonuses(table, room, Product::Yielded(resource), line.bonuses));
        }
        let own = self.content.rooms[self.rooms[room].kind].produces.of(resource);
        let origin = self.room_origin(room, &format!("produces.{}", self.content.ids.resources[resource]));
        let base = match self.explain_modifiers(table, subject, |it| it.stat == Stat::Produces(resource)) {
            added if added.is_empty() => Breakdown::new("base", Rate(own)).from(origin),
            added => {
                let own = (own > Amount::ZERO).then(|| Breakdown::new("its own", Rate(own)).from(origin));
                Breakdown::new("base", Rate(line.base)).with(own).with(added)
            }
        };
        let bonuses = self.explain_bonuses(table, room, Product::Made(resource), line.bonuses);
        whole.with([base]).with(self.explain_labour(table, room)).with(bonuses)
    }

    fn explain_labour(self, table: &ModifierTable, room: usize) -> Vec<Breakdown> {
        let labour = self.labour(room);
        let staffing =
            times(&format!("staffing ({} at work)", labour.workers), labour.staffing).from("living.extraWorker");
        let workers = self.workers_in(room).map(|(who, _)| self.explain_worker(table, who));
        let mean = times("mean worker factor", Amount::product([labour.factors], labour.workers));
        [staffing].into_iter().chain((labour.workers > 0).then(|| mean.with(workers))).collect()
    }

    fn explain_bonuses(self, table: &ModifierTable, room: usize, product: Product, bonuses: Bonuses) -> Vec<Breakdown> {
        let of = |is_world| {
            let is_wanted = |it: &Contribution| product.is_raised_by(it.stat) && (it.layer == Layer::World) == is_world;
            self.explain_modifiers(table, Subject::Room(room), is_wanted)
        };
        let damage = Some(self.rooms[room].damage).filter(|&damage| damage > Percent::ZERO);
        let damage = damage.map(|damage| Breakdown::new("damage", Percent(-damage.0)));
        let layers = [
            times("room bonuses", bonuses.room).with(of(false)).with(damage),
            times("world bonuses", bonuses.world).with(of(true)),
        ];
        layers.into_iter().filter(|layer| !layer.parts.is_empty()).collect()
    }

    fn explain_worker(self, table: &ModifierTable, who: usize) -> Breakdown {
        let (worker, id) = (
            self.worker(table.on(Subject::Inhabitant(who)), who),
            self.content.ids.species[self.inhabitants[who].species],
        );
        let base = times("base efficiency", worker.base).from(format!("inhabitants.{id}.baseEfficiency"));
        let terms =
            WorkerTerm::ALL.into_iter().zip(["aptitude", "trait bonuses", "fear", "hunger"]).map(|(term, label)| {
                let modifiers =
                    self.explain_modifiers(table, Subject::Inhabitant(who), |it| WorkerTerm::of(it) == Some(term));
                times(label, worker.terms[term as usize]).with(modifiers)
            });
        let whole = times(self.inhabitants[who].profile.name.as_str(), worker.factor());
        whole.with((worker.base != Amount::ONE).then_some(base)).with(terms.filter(|term| !term.parts.is_empty()))
    }

    fn explain_fear(self, table: &ModifierTable, room: usize) -> Breakdown {
        let (fear, sampled) = (self.fear_in(room, None), self.rooms[room].fear);
        let base = if self.rooms[room].is_built() { self.content.rooms[self.rooms[room].kind].fear } else { 0 };
        let own = Breakdown::new("its own, at least 0", self.room_stats(room).fear.max(0))
            .with([Breakdown::new("base", base).from(self.room_origin(room, "baseFearLevel"))])
            .with(self.explain_modifiers(table, Subject::Room(room), |it| it.stat == Stat::Fear));
        let doors = self.fear_sources(room, None).map(|other| {
            Breakdown::new(format_args!("through the door to {}", self.rooms[other].profile.name), "+1")
                .from("living.fearSpreadsAt")
        });
        let drift = (i32::from(sampled) != fear).then(|| Breakdown::new("when it is next sampled", fear));
        Breakdown::new(format_args!("fear in {}", self.rooms[room].profile.name), sampled)
            .with([own])
            .with(doors)
            .with(self.explain_modifiers(table, Subject::Room(room), |it| it.stat == Stat::Ward))
            .with(drift)
    }

    fn explain_courage(self, table: &ModifierTable, index: usize) -> Breakdown {
        let (who, location) = (&self.inhabitants[index], self.derived.occupancy.location(index));
        let ignored = location.map_or(0, |room| self.fear_in(room, None)) - self.fear_felt(index);
        let felt = Breakdown::new("fear that it feels", self.fear_felt(index))
            .with(location.map(|room| self.explain_fear(table, room)))
            .with((ignored > 0).then(|| Breakdown::new("caused by its own kind", -ignored)));
        let is_courage = |it: &Contribution| matches!(it.stat, Stat::Courage | Stat::Fearless | Stat::Terrified);
        let courage = Breakdown::new("fear that its tier bears", self.content.species[who.species].courage)
            .from("living.courage");
        Breakdown::new(who.profile.name, if who.is_scared { "scared" } else { "not scared" })
            .with([felt, courage])
            .with(self.explain_modifiers(table, Subject::Inhabitant(index), is_courage))
    }

    fn explain_fighter(self, index: usize) -> Breakdown {
        let (battle, who) =
            (&self.modifier_table(Occasion::InBattle, [Subject::Inhabitant(index)]), &self.inhabitants[index]);
        let (now, origin) =
            (self.fighter(battle, index), format!("inhabitants.{}.combat", self.content.ids.species[who.species]));
        let part = |label, value: Amount, base: Amount, stats: &[Stat]| {
            let modifiers = self.explain_modifiers(battle, Subject::Inhabitant(index), |it| stats.contains(&it.stat));
            Breakdown::new(label, value).with([Breakdown::new("base", base).from(origin.as_str())]).with(modifiers)
        };
        Breakdown::new(format_args!("combat power of {}", who.profile.name), now.combat.power()).with([
            part("health", now.combat.health, who.combat.health, &[Stat::Health]),
            part("Attack", now.combat.attack, who.combat.attack, &[Stat::Attack, Stat::AttackBonus]),
            part("Defense", now.combat.defense, who.combat.defense, &[Stat::Defense, Stat::DefenseBonus]),
            part("Speed", now.combat.speed, who.combat.speed, &[Stat::Speed]),
            times("damage", now.damage)
                .with(self.explain_modifiers(battle, Subject::Inhabitant(index), |it| it.stat == Stat::Damage)),
        ])
    }

    fn explain_storage(self, table: &ModifierTable, resource: Index<Resource>) -> Breakdown {
        let (it, id) = (&self.content.resources[resource], self.content.ids.resources[resource]);
        Breakdown::new(format_args!("{} storage", it.title), self.storage(table.on(Subject::Dungeon), resource))
            .with([Breakdown::new("base", it.storage.unwrap_or_default()).from(format!("resources.{id}.storage"))])
            .with(self.explain_modifiers(table, Subject::Dungeon, |it| it.stat == Stat::Storage(resource)))
            .with(self.explain_modifiers(table, Subject::Dungeon, |it| it.stat == Stat::StorageBonus(resource)))
    }

    fn explain_meals(self, table: &ModifierTable) -> Breakdown {
        let parts = self.content.ids.resources.indices().map(|resource| {
            let share = |who| self.hourly_meal(who).find(|&(it, _)| it == resource).map(|(_, amount)| (who, amount));
            let shares = || (0..self.inhabitants.len()).filter_map(share);
            let diners = shares().map(|(who, amount)| {
                let origin = format!("inhabitants.{}.diet", self.content.ids.species[self.inhabitants[who].species]);
                let appetite = self.explain_modifiers(table, Subject::Inhabitant(who), |it| it.stat == Stat::Appetite);
                Breakdown::new(self.inhabitants[who].profile.name, Rate(amount)).from(origin).with(appetite)
            });
            Breakdown::new(&self.content.resources[resource].title, Rate(shares().map(|(_, it)| it).sum())).with(diners)
        });
        Breakdown::new("meals", format_args!("for {}", self.inhabitants.len()))
            .with(parts.filter(|it| !it.parts.is_empty()))
    }

    fn explain_population(self) -> Breakdown {
        let chambers = self.rooms.iter().enumerate().filter(|(_, room)| room.is_chamber(self.content));
        let slots = chambers.map(|(index, room)| {
            Breakdown::new(room.profile.name, room.capacity(self.content))
                .from(self.room_origin(index, "maxInhabitants"))
        });
        let spare = Breakdown::new("spare beds", self.content.living.spare_beds).from("living.spareBeds");
        Breakdown::new("population limit", self.population_limit()).with([spare]).with(slots)
    }

    fn explain_price(self, label: impl core::fmt::Display, cost: &Cost) -> Breakdown {
        Breakdown::new(label, cost.describe(&self.content.ids.resources))
    }

    fn explain_quote(self, quote: &Quote, section: &str, id: Name) -> Breakdown {
        let modifiers = quote.modifiers.iter().rev().map(|it| self.explain_modifier(it, Subject::Dungeon));
        let change = times("discounts and surcharges", quote.factor).from("building.maxDiscount").with(modifiers);
        let waived = quote.waived.map(|resource| Breakdown::new("waived", &self.content.resources[resource].title));
        self.explain_price(format_args!("cost of {}", id.title()), &quote.cost())
            .with([self.explain_price("base", &quote.base).from(format!("{section}.{id}.cost"))])
            .with((quote.multiple != Amount::ONE).then(|| times("copies", quote.multiple).from("building.copyCost")))
            .with(Some(change).filter(|change| !change.parts.is_empty()))
            .with(waived.map(|waived| waived.from(format!("{section}.{id}.waives"))))
    }

    fn explain_upgrade(self, room: usize, index: Index<kind::Upgrade>) -> Breakdown {
        let (upgrade, cost) = (&self.content.upgrades[index], self.upgrade_cost(room, index));
        let (title, tier) = (self.content.title(upgrade.entry), self.upgrade_price_tier(room, index));
        let field = match self.content.building.upgrade_costs.get(tier) {
            _ if upgrade.cost.is_some() => format!("upgradePaths.{}.cost", upgrade.id),
            Some(&share) if self.content.rooms[self.rooms[room].kind].upgrade_costs.is_empty() => {
                return self.explain_share(room, title, &cost, share, "building.upgradeCosts");
            }
            _ => "upgradeCosts".into(),
        };
        self.explain_price(format_args!("cost of {title}"), &cost).from(self.room_origin(room, &field))
    }

    fn explain_share(self, room: usize, what: &str, cost: &Cost, share: Percent, origin: &str) -> Breakdown {
        let base = self.explain_price("base price of the room", &self.share_of_base(room, Amount::ONE));
        let parts = [base.from(self.room_origin(room, "cost")), Breakdown::new("share", share).from(origin)];
        self.explain_price(format_args!("cost of {what}"), cost).with(parts)
    }
}
