//! A test harness that takes commands as YAML and returns values as text, so that a test can expect exactly `"7.8"`.

use blunderdark_core::{
    Amounts, Event, Name, Reason, Ruleset, Save, Stepper,
    dungeon::{Command, Dungeon, Happening, InhabitantInfo, Offer, Refusal, Report, RoomInfo, View},
    step, step_with,
};
use serde::de::DeserializeOwned;

#[track_caller]
pub fn parse<T: DeserializeOwned>(yaml: &str) -> T {
    let reader = serde_yaml::Deserializer::from_str(yaml);
    serde_yaml::with::singleton_map_recursive::deserialize(reader).expect(yaml)
}

#[track_caller]
pub fn name(text: &str) -> Name {
    text.parse().expect(text)
}

/// Formats amounts like `25 crystals, 10 food`, in order of id.
pub fn listed(amounts: &Amounts) -> String {
    amounts.iter().map(|(id, amount)| format!("{amount} {id}")).collect::<Vec<_>>().join(", ")
}

/// Asserts that `hits` in `trials` is within four standard deviations of a chance of `numerator / denominator`. Seeds
/// are fixed, so the check is never flaky. Fair dice would miss the bound for one choice of seeds in 16,000.
#[track_caller]
pub fn assert_odds(hits: usize, trials: usize, (numerator, denominator): (usize, usize)) {
    let (error, variance) =
        ((hits * denominator).abs_diff(trials * numerator), trials * numerator * (denominator - numerator));
    assert!(trials * numerator >= 50 * denominator, "{trials} trials are too few to tell");
    assert!(error * error <= 16 * variance, "{hits} in {trials} is not a chance of {numerator} in {denominator}");
}

#[derive(Clone)]
pub struct Game {
    pub state: Dungeon,
    /// Every event that has been emitted since the start.
    pub events: Vec<Event<Happening>>,
    pub stepper: Stepper,
}

impl Game {
    pub fn of(state: Dungeon) -> Self {
        Self { state, events: Vec::new(), stepper: Stepper::Fast }
    }

    /// Runs one command, which must be accepted, and then checks the invariants.
    #[track_caller]
    pub fn run(&mut self, yaml: &str) -> &mut Self {
        let command: Command = parse(yaml);
        if let Err(refusal) = self.state.check(&command) {
            panic!("`{yaml}` is refused: {refusal}");
        }
        self.state = step_with(self.state.clone(), &[command], self.stepper, |event| self.events.push(event));
        self.state.check_invariants().expect(yaml);
        self
    }

    #[track_caller]
    pub fn wait(&mut self, span: &str) -> &mut Self {
        self.run(&format!("wait: {span}"))
    }

    /// Starts building a room, which is named `<kind>-1`, `<kind>-2` and so on.
    #[track_caller]
    pub fn build(&mut self, kind: &str, at: [i16; 2]) -> &mut Self {
        self.run(&format!("build: {{kind: {kind}, at: {at:?}}}"))
    }

    /// Waits by the hour until something happens, which must be within ten years.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        for _ in 0..10 * 365 * 24 {
            let seen = self.events.len();
            if self.wait("1h").events[seen..].iter().any(|event| text_of(event) == text) {
                return self;
            }
        }
        panic!("`{text}` never happens");
    }

    /// Returns why a command is refused. Asserts that `step` agrees with `check` and leaves the game unchanged.
    #[track_caller]
    pub fn refusal(&self, yaml: &str) -> Refusal {
        let command: Command = parse(yaml);
        let refusal = self.state.check(&command).expect_err(yaml);
        let after = step(self.state.clone(), &[command]);
        assert_eq!(after.hash(), self.state.hash(), "`{yaml}` changed the game");
        assert!(
            matches!(after.events(), [Event { what: Happening::Refused { reason, .. }, .. }] if **reason == refusal)
        );
        refusal
    }

    /// The code with which a command is refused.
    #[track_caller]
    pub fn refuses(&self, yaml: &str) -> &'static str {
        self.refusal(yaml).code()
    }

    pub fn reload(&mut self) -> &mut Self {
        let save = Save::from_bytes(&self.state.save().to_bytes()).expect("a save can be read");
        self.state = Dungeon::load(self.state.content().clone(), &save).expect("a save can be loaded");
        self
    }

    pub fn view(&self) -> View<'_> {
        self.state.view()
    }

    pub fn report(&self) -> Report {
        self.state.report()
    }

    #[track_caller]
    pub fn room(&self, room: &str) -> RoomInfo {
        self.view().room(name(room)).expect(room)
    }

    #[track_caller]
    pub fn who(&self, who: &str) -> InhabitantInfo {
        self.view().inhabitant(name(who)).expect(who)
    }

    #[track_caller]
    pub fn stock(&self, resource: &str) -> String {
        self.view().stock(name(resource)).expect(resource).to_string()
    }

    /// Returns a room's hourly income of each resource, as text.
    #[track_caller]
    pub fn makes(&self, room: &str) -> String {
        listed(&self.room(room).rates)
    }

    /// How fast a room does its work, where 1 is the pace of one ordinary worker.
    #[track_caller]
    pub fn pace(&self, room: &str) -> String {
        self.room(room).work[0].pace.to_string()
    }

    /// Returns the multiplier on an inhabitant's work, where 1 is an ordinary worker.
    #[track_caller]
    pub fn factor(&self, who: &str) -> String {
        self.who(who).efficiency.to_string()
    }

    #[track_caller]
    pub fn statuses(&self, who: &str) -> Vec<String> {
        self.who(who).statuses.iter().map(|status| status.id.to_string()).collect()
    }

    /// What the ledger shows as income from a source.
    pub fn earned(&self, resource: &str, source: &str) -> String {
        self.state.ledger()[&name(resource)].income.get(source).copied().unwrap_or_default().to_string()
    }

    /// What the ledger shows as spent on a source.
    pub fn spent(&self, resource: &str, source: &str) -> String {
        self.state.ledger()[&name(resource)].spending.get(source).copied().unwrap_or_default().to_string()
    }

    /// Finds a room, a recruit or a project in the catalogue.
    #[track_caller]
    pub fn offer(&self, id: &str) -> Offer {
        let all = self.view().catalogue();
        all.rooms.into_iter().chain(all.inhabitants).chain(all.research).find(|offer| offer.id == id).expect(id)
    }

    #[track_caller]
    pub fn price(&self, id: &str) -> String {
        listed(&self.offer(id).cost)
    }

    /// Returns the code of the refusal that blocks an offer, or `open` if nothing does.
    #[track_caller]
    pub fn access(&self, id: &str) -> &'static str {
        self.offer(id).refusal.map_or("open", |refusal| refusal.code())
    }

    /// Returns the date of each event whose text is exactly `text`.
    pub fn times(&self, text: &str) -> Vec<String> {
        self.events.iter().filter(|it| text_of(it) == text).map(|it| it.date.to_string()).collect()
    }

    /// Counts the events whose text contains `part`.
    pub fn count(&self, part: &str) -> usize {
        self.events.iter().filter(|event| text_of(event).contains(part)).count()
    }

    /// Counts the inhabitants of a kind that have arrived.
    pub fn arrivals(&self, of: &str) -> usize {
        self.events.iter().filter(|it| matches!(it.what, Happening::Arrived { kind, .. } if kind == name(of))).count()
    }
}

/// The text of an event, without the cause that follows an amount, so that a rule's name is counted once.
pub fn text_of(event: &Event<Happening>) -> String {
    let text = event.message().to_string();
    let has_cause = matches!(event.what, Happening::Gained { .. } | Happening::Lost { .. } | Happening::Paid { .. });
    text.split_once(" (").filter(|_| has_cause).map_or(text.as_str(), |it| it.0).into()
}
