//! Why a number is what it is.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use blunderdark_kernel::{
    content::{Index, Resource, ResourceKind},
    traits::{Breakdown, Reason, UnknownTopic},
    values::{Amount, Name, Rate},
};

use crate::{
    Body, Command, Refusal,
    entries::{Entry, Holder, SubjectKind},
    rules::stat::{Bonus, Stat},
    state::{LedgerSource, Subject, WorldRef},
};

/// Something that can be asked about.
#[derive(Clone, Copy)]
pub(crate) enum Topic {
    Income(Index<Resource>),
    Storage(Index<Resource>),
    Price(Index<Entry>),
    Stat(Subject, Stat),
    Whole(Subject),
}

fn kebab(key: &str) -> String {
    key.chars().flat_map(|it| it.is_uppercase().then_some('-').into_iter().chain([it.to_ascii_lowercase()])).collect()
}

impl WorldRef<'_> {
    pub(super) fn topics(self) -> Vec<(String, Topic)> {
        let (content, ids) = (self.content, &self.content.ids);
        let mut topics =
            Vec::from_iter(ids.resources.indices().map(|it| (ids.resources[it].to_string(), Topic::Income(it))));
        let limited = ids.resources.indices().filter(|&it| content.resources[it].storage.is_some());
        topics.extend(limited.map(|it| (format!("storage.{}", ids.resources[it]), Topic::Storage(it))));
        topics
            .extend(self.stats_of(Subject::Farm).map(|stat| (kebab(&stat.key(ids)), Topic::Stat(Subject::Farm, stat))));
        let priced = content.obtainable().into_iter().filter(|(.., cost)| cost.is_some()).map(|(goods, ..)| goods);
        topics.extend(priced.map(|goods| (format!("cost.{}", content.entries[goods].id), Topic::Price(goods))));
        let plots = (0..self.buildings.len())
            .map(|index| if self.crop(index).is_some() { Subject::Crop(index) } else { Subject::Building(index) });
        topics.extend(
            plots
                .chain(self.all(SubjectKind::Zombie))
                .filter_map(|it| Some((self.name_of(it)?.to_string(), Topic::Whole(it)))),
        );
        topics
    }

    fn stats_of(self, subject: Subject) -> impl Iterator<Item = Stat> {
        Stat::PLAIN.iter().copied().filter(move |stat| stat.subject_kind() == subject.kind())
    }

    /// A thing's name can be followed by one of its stats, as in `bob.attack`.
    pub(super) fn explain(self, text: &str) -> Result<Breakdown, UnknownTopic> {
        let words = Vec::from_iter(
            text.split('.').map(|word| word.parse().map_or_else(|_| word.into(), |id: Name| id.to_string())),
        );
        let topics = self.topics();
        let find = |wanted: &str| topics.iter().find(|(known, _)| known == wanted).map(|&(_, topic)| topic);
        let one_stat = || {
            let ([name, key], ids) = (<&[String; 2]>::try_from(&words[..]).ok()?, &self.content.ids);
            let Topic::Whole(subject) = find(name)? else { return None };
            let is_meant = |stat: &Stat| stat.key(ids).eq_ignore_ascii_case(&key.replace('-', ""));
            self.stats_of(subject).find(is_meant).map(|stat| Topic::Stat(subject, stat))
        };
        let unknown = || UnknownTopic::new(text, topics.iter().map(|(known, _)| known.clone()).collect());
        Ok(match find(&words.join(".")).or_else(one_stat).ok_or_else(unknown)? {
            Topic::Income(resource) => self.explain_income(resource),
            Topic::Storage(resource) => self.explain_storage(resource),
            Topic::Price(goods) => self.explain_price(goods),
            Topic::Stat(subject, stat) => self.explain_stat(subject, stat),
            Topic::Whole(subject) => self.explain_whole(subject),
        })
    }

    fn modifiers(self, subject: Subject, stat: Stat) -> Vec<Breakdown> {
        let (mut parts, entries) = (Vec::new(), self.entries(subject));
        self.each_bonus(subject, stat, |Bonus { rule, modifier, owner, holder, .. }, times| {
            let rule = &self.content.rules[rule];
            let label = format!("{}: {}", self.content.entries[rule.owner].title, rule.title);
            // A zombie's or a crop's own come first, in the order of its entries.
            let own = entries.iter().position(|&it| it == owner && matches!(holder, Holder::Zombie | Holder::Crop));
            parts.push((
                (modifier.multiplies, own.unwrap_or(usize::MAX)),
                Breakdown::new(label, modifier.show(times)).from(rule.origin.clone()),
            ));
        });
        parts.sort_by_key(|&(order, _)| order);
        parts.into_iter().map(|(_, part)| part).collect()
    }

    fn explain_stat(self, subject: Subject, stat: Stat) -> Breakdown {
        let (base, first) = match (subject, stat) {
            (Subject::Crop(plot), Stat::Score) => {
                (self.crop(plot).map(|crop| self.score_for_water(crop)).unwrap_or_default(), "watering")
            }
            _ => (stat.base(), "base"),
        };
        let whole = Breakdown::new(stat.key(&self.content.ids), stat.show(self.stat_from(base, subject, stat)));
        whole
            .with((base > Amount::ZERO).then(|| Breakdown::new(first, stat.show(base))))
            .with(self.modifiers(subject, stat))
    }

    /// Each stat that any rule changes, and for a zombie, what they make of its numbers.
    fn explain_whole(self, subject: Subject) -> Breakdown {
        let (content, name) = (self.content, self.name_of(subject).map(|name| name.to_string()).unwrap_or_default());
        let stats = self
            .stats_of(subject)
            .filter(|&stat| !self.modifiers(subject, stat).is_empty())
            .map(|stat| self.explain_stat(subject, stat));
        let entries = self.entries(subject);
        let whole = Breakdown::new(
            name,
            Vec::from_iter(entries.iter().map(|&it| content.entries[it].title.as_str())).join(", "),
        );
        let Subject::Zombie(who) = subject else { return whole.with(stats) };
        let (zombie, show) = (&self.zombies[who], |body: Body| {
            format!("{} health, {} attack, {} defence, {} speed", body.health, body.attack, body.defence, body.speed)
        });
        let numbers = [
            Breakdown::new("now", show(self.body(who))),
            Breakdown::new("by birth", show(zombie.inborn(content)))
                .from(format!("{}.body", content.entries[entries[0]].origin)),
            Breakdown::new("freshness", zombie.freshness),
        ];
        whole.with(numbers).with(stats)
    }

    fn explain_income(self, resource: Index<Resource>) -> Breakdown {
        let content = self.content;
        let makers = (0..self.buildings.len())
            .map(|index| (index, self.output(index).of(resource)))
            .filter(|&(_, rate)| rate > Amount::ZERO);
        let makers = makers.map(|(index, rate)| {
            let (kind, id) = (self.buildings[index].kind, content.ids.resources[resource]);
            let base = Breakdown::new("makes", Rate(content.buildings[kind].produces.of(resource)));
            let base = base.from(format!("buildings.{}.produces.{id}", content.ids.buildings[kind]));
            Breakdown::new(self.buildings[index].name, Rate(rate))
                .with([base, self.explain_stat(Subject::Building(index), Stat::Work)])
        });
        let whole = Breakdown::new(&content.resources[resource].title, Rate(self.treasury.rate(resource)));
        whole.with(makers).with(self.modifiers(Subject::Farm, Stat::Yields(resource)))
    }

    fn explain_storage(self, resource: Index<Resource>) -> Breakdown {
        let (kind, id) = (&self.content.resources[resource], self.content.ids.resources[resource]);
        let base = Breakdown::new("base", kind.storage.unwrap_or_default()).from(format!("resources.{id}.storage"));
        let backpack = (kind.kind == ResourceKind::Currency).then(|| self.explain_stat(Subject::Farm, Stat::Backpack));
        let whole =
            Breakdown::new(format_args!("store of {}", kind.title), self.treasury.stores[resource.as_usize()].capacity);
        whole.with([base]).with(self.modifiers(Subject::Farm, Stat::Storage(resource))).with(backpack)
    }

    fn explain_price(self, goods: Index<Entry>) -> Breakdown {
        let (content, entry) = (self.content, &self.content.entries[goods]);
        let cost = content
            .obtainable()
            .into_iter()
            .find(|&(it, ..)| it == goods)
            .and_then(|(.., cost)| cost.cloned())
            .unwrap_or_default();
        let base = Breakdown::new("base", cost.describe(&content.ids.resources)).from(format!("{}.cost", entry.origin));
        let whole = Breakdown::new(&entry.title, self.price(&cost, goods).describe(&content.ids.resources));
        whole.with([base, self.explain_stat(Subject::Goods(goods), Stat::Price)])
    }

    pub(super) fn explain_command(self, command: &Command) -> Breakdown {
        let outcome = match self.affordable_plan(command) {
            Ok(_) => Breakdown::new("accepted", ""),
            Err(refusal) => Breakdown::new(format_args!("refused ({})", refusal.code()), refusal),
        };
        match self.plan(command) {
            Ok(plan) => {
                let need = |(it, needs): (Index<Resource>, Amount)| {
                    Breakdown::new(
                        &self.content.resources[it].title,
                        format_args!("needs {needs}, has {}", self.stock(it)),
                    )
                };
                let discounts = if let LedgerSource::Entry(goods) = plan.source {
                    self.modifiers(Subject::Goods(goods), Stat::Price)
                } else {
                    vec![]
                };
                outcome
                    .with(plan.needs().sorted().map(need))
                    .with(discounts.into_iter().filter(|_| !plan.price.is_empty()))
            }
            Err(Refusal::NoRoom { .. }) => {
                outcome.with([Stat::Horde, Stat::Crypt].map(|stat| self.explain_stat(Subject::Farm, stat)))
            }
            Err(Refusal::NotReady { plot }) => outcome.with(self.explain(&format!("{plot}.growth")).ok()),
            Err(Refusal::StoreFull { resource, .. }) => outcome.with(self.explain(&format!("storage.{resource}")).ok()),
            Err(_) => outcome,
        }
    }
}
