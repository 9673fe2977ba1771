//! Tooltips. Each is generated from its rule, so the two can't disagree.

use alloc::{format, string::String, vec::Vec};

use blunderdark_kernel::values::{Percent, Span, prose};

use crate::{
    content::Content,
    entries::SubjectKind,
    rules::{
        condition::{Condition, to_english},
        effect::{Branch, BuildingEffect, CropEffect, Effect, FarmEffect, Term, ZombieEffect},
        rule::{Rule, Trigger},
    },
};

impl Rule {
    /// Returns the rule's tooltip: its trigger and conditions, and then what it does.
    pub(crate) fn to_english(&self, content: &Content) -> String {
        let calendar = &content.calendar;
        let when = match self.trigger {
            Trigger::Passive => None,
            Trigger::Every(hours, 0) => Some(format!("every {}", Span::hours(hours))),
            Trigger::Every(hours, offset) => Some(format!("{} into every {}", Span::hours(offset), Span::hours(hours))),
            Trigger::After(deed) => Some(format!("after `{}`", deed.id())),
            Trigger::Use => Some("when used".into()),
            Trigger::Craft(ticks) => Some(format!("after {} of crafting", calendar.span(ticks))),
            Trigger::Begins => Some("when it begins".into()),
            Trigger::Ends => Some("when it ends".into()),
            Trigger::LevelUp => Some("at each new level".into()),
            Trigger::Fulfilled => Some("when it is fulfilled".into()),
            Trigger::Mishap => Some("when a catalyst fails".into()),
        };
        let asked =
            |word, condition: &Condition| (!condition.is_always()).then(|| format!("{word} {}", to_english(condition)));
        let clauses = [
            when,
            asked("while", &self.holding),
            (self.subject_kind != SubjectKind::Farm).then(|| format!("for {}", self.subject_kind.noun())),
            self.within.map(|tiles| format!("within {tiles} tiles")),
            asked("if", &self.condition),
            self.count.map(|count| format!("for {count} at most")),
            self.is_per_level.then(|| "for each level".into()),
            self.is_per_prestige.then(|| "for each prestige".into()),
            self.chance.map(|chance| format!("with a chance of {chance}")),
            (!self.cost.is_empty()).then(|| format!("at a cost of {}", self.cost.describe(&content.ids.resources))),
            self.cooldown.map(|ticks| format!("once in {}", calendar.span(ticks))),
        ];
        let does = if self.trigger == Trigger::Passive {
            prose::list(self.modifiers.iter().map(|it| format!("{} {}", it.stat.key(&content.ids), it.show(1))), "and")
        } else {
            Effect::all_to_english(&self.effects, content)
        };
        let clauses = Vec::from_iter(clauses.into_iter().flatten());
        if clauses.is_empty() { does } else { format!("{}: {does}", clauses.join(", ")) }
    }
}

impl Effect {
    fn all_to_english(effects: &[Self], content: &Content) -> String {
        if effects.is_empty() {
            return "do nothing".into();
        }
        prose::list(effects.iter().map(|effect| effect.to_english(content)), "and")
    }

    fn to_english(&self, content: &Content) -> String {
        let ids = &content.ids;
        match self {
            Self::Farm(FarmEffect::Gain(cost)) => format!("gain {}", cost.describe(&ids.resources)),
            Self::Farm(FarmEffect::Lose(cost)) => format!("lose {}", cost.describe(&ids.resources)),
            &Self::Farm(FarmEffect::Fill(resource)) => {
                format!("fill the store of {}", content.resources[resource].title)
            }
            &Self::Farm(FarmEffect::Event(event)) => format!("begin {}", ids.events[event].title()),
            &Self::Farm(FarmEffect::Weather(weather)) => format!("bring {}", ids.weather[weather].title()),
            Self::Farm(FarmEffect::Scatter(counts)) => {
                format!(
                    "strew {}",
                    prose::list(counts.iter().map(|&(it, count)| format!("{count} {}", ids.covers[it].title())), "and")
                )
            }
            Self::Farm(FarmEffect::Raise(breeds)) => {
                format!(
                    "raise {}",
                    prose::list(breeds.iter().map(|&it| prose::with_article(&ids.breeds[it].title())), "or")
                )
            }
            &Self::Farm(FarmEffect::Raid(band)) => format!("be raided by {}", ids.targets[band].title()),
            Self::Farm(FarmEffect::Progress) => "make progress".into(),
            Self::Farm(FarmEffect::Recall) => "bring the necromancer home".into(),
            Self::OneOf(branches) => {
                let total: u32 = branches.iter().map(|branch| branch.weight).sum();
                let each = branches.iter().map(|Branch { weight, condition, cost, effects }| {
                    let mut terms = format!("{weight} in {total}");
                    if !condition.is_always() {
                        terms += &format!(", if {}", to_english(condition));
                    }
                    if !cost.is_empty() {
                        terms += &format!(", at a cost of {}", cost.describe(&ids.resources));
                    }
                    format!("{} ({terms})", Self::all_to_english(effects, content))
                });
                format!("either {}", prose::list(each, "or"))
            }
            Self::Zombie(ZombieEffect::Cheer(points)) => format!("change its happiness by {points:+}"),
            Self::Zombie(ZombieEffect::Wound(share)) => format!("wound it by {share}"),
            Self::Zombie(ZombieEffect::Heal(share)) => format!("heal it by {share}"),
            Self::Zombie(ZombieEffect::Rot(share)) => format!("change its freshness by {:+}", Percent(-share.0)),
            Self::Zombie(ZombieEffect::Train(points)) => format!("give it {points} experience"),
            Self::Zombie(ZombieEffect::Mutate(_, None)) => "mutate it".into(),
            Self::Zombie(ZombieEffect::Mutate(_, Some(Term::Hours(hours)))) => {
                format!("mutate it for {}", Span::hours(*hours))
            }
            Self::Zombie(ZombieEffect::Mutate(_, Some(Term::UntilEnd))) => "mutate it until this ends".into(),
            Self::Zombie(ZombieEffect::Demote) => "take a level from it".into(),
            Self::Farm(FarmEffect::Resurrect) => "bring back a zombie that has died within a day".into(),
            &Self::Status(status) => format!("give it {}", ids.statuses[status].title()),
            Self::Cure(statuses) => {
                format!("rid it of {}", prose::list(statuses.iter().map(|&it| ids.statuses[it].title()), "and"))
            }
            Self::Crop(CropEffect::Water) => "water it".into(),
            Self::Crop(CropEffect::Ripen) => "ripen it".into(),
            Self::Crop(CropEffect::SetBack) => "set it back a stage".into(),
            Self::Crop(CropEffect::Uproot) => "uproot it".into(),
            Self::Building(BuildingEffect::Damage(share)) => format!("damage it by {share}"),
            &Self::Building(BuildingEffect::Hasten(ticks)) => format!("do {} of its job", content.calendar.span(ticks)),
            Self::Building(BuildingEffect::Restock) => "fill it with food".into(),
        }
    }
}
