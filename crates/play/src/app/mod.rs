//! All of the product's state, and the events that change it.

mod matches;
mod puzzles;

use oware_engine::{Hint, Reply, Request, puzzle::PuzzleId};
use oware_rules::House;

use crate::{
    Host, Ladder, Match, Mode, Moment, SaveKind, Settings, Setup,
    puzzles::{Desk, Puzzles},
    saves::Saved,
};

/// What is on the board. Only this is played, or searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Match(Mode),
    Puzzle(Desk),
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
    /// Shows a puzzle's solution.
    Reveal,
    Configure(Settings),
    Reply(Reply),
    /// Another tab may have written to the store, or the date may have changed.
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
    puzzles: Saved<Puzzles>,
    activity: Option<Activity>,
    now: Moment,
    hint: HintState,
    missing_puzzle: Option<PuzzleId>,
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
            puzzles: Saved::new(SaveKind::Puzzles),
            activity: None,
            now: host.now(),
            missing_puzzle: None,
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

    pub fn puzzles(&self) -> &Puzzles {
        self.puzzles.get()
    }

    /// The clock at the last event.
    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn hint(&self) -> HintState {
        self.hint
    }

    /// Applies an event and saves the result. One that makes no sense right now changes nothing.
    pub fn handle(&mut self, event: Event, host: &mut dyn Host) {
        // Reading before writing keeps a stale tab from overwriting newer progress.
        let board_moved_on = self.refresh(host);
        match (event, self.activity) {
            (Event::Open(activity), _) => {
                self.hint = HintState::Unasked;
                self.open(activity, host);
            }
            (Event::Refresh, activity) => self.turn_the_day(activity, host),
            (Event::Start(setup), _) => self.start(setup, host),
            (Event::Configure(settings), _) => self.settings.update(host, |old| *old = settings),
            (Event::Reply(reply), _) => self.receive(reply, host),
            // The rest were meant for a board that another tab has since changed.
            _ if board_moved_on => {}
            (event, Some(Activity::Match(mode))) => self.handle_in_match(mode, event, host),
            (event, Some(Activity::Puzzle(desk))) => self.handle_in_puzzle(desk, event, host),
            (_, None) => {}
        }
        if let Some(Activity::Match(mode)) = self.activity
            && self.match_in(mode).is_none()
        {
            self.start(Setup::rematch(mode), host);
        }
        self.direct_search(host);
    }

    /// Reads the clock, and every save that has changed. Returns whether the one on the board did.
    fn refresh(&mut self, host: &mut dyn Host) -> bool {
        self.now = host.now();
        self.settings.refresh(host);
        self.ladder.refresh(host);
        let matches = self.matches.each_mut().map(|saved| saved.refresh(host));
        let puzzles = self.puzzles.refresh(host);
        let moved_on = match self.activity {
            Some(Activity::Match(mode)) => matches[mode as usize],
            Some(Activity::Puzzle(_)) => puzzles,
            None => false,
        };
        if moved_on {
            (self.hint, self.pending) = (HintState::Unasked, None);
        }
        moved_on
    }

    fn open(&mut self, activity: Option<Activity>, host: &mut dyn Host) {
        self.activity = activity;
        if let Some(Activity::Match(mode)) = activity {
            self.settings.update(host, |settings| settings.last_mode = mode);
        }
        self.turn_the_day(activity, host);
    }

    fn turn_the_day(&mut self, activity: Option<Activity>, host: &mut dyn Host) {
        if activity == Some(Activity::Puzzle(Desk::Daily)) {
            let now = self.now;
            self.puzzles.update(host, |puzzles| puzzles.turn_the_day(now));
        }
    }

    fn receive(&mut self, reply: Reply, host: &mut dyn Host) {
        let Some(asked) = self.pending.take_if(|request| request.id == reply.id) else { return };
        match self.activity {
            Some(Activity::Match(mode)) => self.answer_in_match(mode, reply.answer, host),
            Some(Activity::Puzzle(desk)) => {
                self.answer_in_puzzle(desk, (asked.question, reply.answer), host);
            }
            None => {}
        }
    }

    /// The search follows from the state, so no event can forget to start or to cancel one.
    fn direct_search(&mut self, host: &mut dyn Host) {
        let wanted = self.activity.and_then(|activity| match activity {
            Activity::Match(mode) => self.match_question(mode),
            Activity::Puzzle(desk) => self.puzzle_question(desk),
        });
        if wanted.as_ref() != self.pending.as_ref().map(|asked| &asked.question) {
            self.last_id = self.last_id.wrapping_add(1);
            self.pending = wanted.map(|question| Request { id: self.last_id, question });
            host.search(self.pending.clone());
        }
    }
}
