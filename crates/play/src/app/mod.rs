//! All of the product's state, and the events that change it.

mod matches;

use oware_engine::{Answer, Hint, Question, Reply, Request};
use oware_rules::{Game, House};

use crate::{Host, Ladder, Match, Mode, SaveKind, Settings, Setup, saves::Saved};

/// What is on the board. Only this is played, or searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Match(Mode),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A screen opened; `None` is one with nothing to play.
    Open(Option<Activity>),
    Start(Setup),
    Sow(House),
    Undo,
    Redo,
    Hint,
    Configure(Settings),
    Reply(Reply),
    /// Another tab may have written to the store.
    Refresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintState {
    Unasked,
    Searching,
    Given(Hint),
}

pub struct App {
    settings: Saved<Settings>,
    ladder: Saved<Ladder>,
    matches: [Saved<Option<Match>>; 3],
    activity: Option<Activity>,
    hint: HintState,
    /// The one search whose reply is wanted.
    pending: Option<Request>,
    last_id: u32,
}

impl App {
    pub fn load(host: &mut dyn Host) -> App {
        let mut app = App {
            settings: Saved::new(SaveKind::Settings),
            ladder: Saved::new(SaveKind::Ladder),
            matches: Mode::ALL.map(|mode| Saved::new(SaveKind::Game(mode))),
            activity: None,
            hint: HintState::Unasked,
            pending: None,
            last_id: 0,
        };
        app.refresh(host);
        app
    }

    pub fn settings(&self) -> Settings {
        *self.settings.get()
    }

    pub fn ladder(&self) -> &Ladder {
        self.ladder.get()
    }

    /// The mode's latest game, finished or not.
    pub fn match_in(&self, mode: Mode) -> Option<&Match> {
        self.matches[mode as usize].get().as_ref()
    }

    pub fn hint(&self) -> HintState {
        self.hint
    }

    /// Applies an event and saves the result. One that makes no sense right now changes nothing.
    pub fn handle(&mut self, event: Event, host: &mut dyn Host) {
        // Reading before writing keeps a stale tab from overwriting newer progress.
        let board_moved_on = self.refresh(host);
        match event {
            Event::Open(activity) => self.open(activity, host),
            Event::Start(setup) => self.start(setup, host),
            Event::Configure(settings) => self.settings.update(host, |old| *old = settings),
            Event::Refresh => {}
            // The rest were meant for a board that another tab has since changed.
            _ if board_moved_on => {}
            Event::Sow(house) => self.sow(house, host),
            Event::Undo => self.change_match(host, Match::undo),
            Event::Redo => self.change_match(host, Match::redo),
            Event::Hint => self.ask_for_hint(),
            Event::Reply(reply) => self.receive(reply, host),
        }
        if let Some(Activity::Match(mode)) = self.activity
            && self.match_in(mode).is_none()
        {
            self.start(Setup::rematch(mode), host);
        }
        self.direct_search(host);
    }

    /// Reads every save that has changed. Returns whether the one on the board did.
    fn refresh(&mut self, host: &mut dyn Host) -> bool {
        self.settings.refresh(host);
        self.ladder.refresh(host);
        let changed = self.matches.each_mut().map(|saved| saved.refresh(host));
        let moved_on = match self.activity {
            Some(Activity::Match(mode)) => changed[mode as usize],
            None => false,
        };
        if moved_on {
            self.hint = HintState::Unasked;
        }
        moved_on
    }

    fn open(&mut self, activity: Option<Activity>, host: &mut dyn Host) {
        (self.activity, self.hint) = (activity, HintState::Unasked);
        if let Some(Activity::Match(mode)) = activity {
            self.settings.update(host, |settings| settings.last_mode = mode);
        }
    }

    fn receive(&mut self, reply: Reply, host: &mut dyn Host) {
        if self.pending.take_if(|request| request.id == reply.id).is_none() {
            return;
        }
        match reply.answer {
            Answer::Move(house) => self.change_match(host, |played| played.play(house)),
            Answer::Hint(hint) => self.give_hint(hint, host),
            Answer::Nothing => self.hint = HintState::Unasked,
        }
    }

    /// The search follows from the state, so no event can forget to start or to cancel one.
    fn direct_search(&mut self, host: &mut dyn Host) {
        let wanted = self.question();
        if wanted == self.pending.as_ref().map(|asked| (&asked.game, asked.question.clone())) {
            return;
        }
        let id = self.last_id.wrapping_add(1);
        let request = wanted.map(|(game, question)| Request { id, game: game.clone(), question });
        host.search(request.clone());
        (self.last_id, self.pending) = (id, request);
    }

    fn question(&self) -> Option<(&Game, Question)> {
        match self.activity? {
            Activity::Match(_) => self.match_question(),
        }
    }
}
