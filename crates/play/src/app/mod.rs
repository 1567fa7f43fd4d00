//! All of the product's state, and the events that change it.

mod matches;
mod puzzles;
mod study;

use oware_engine::{Hint, Question, Reply, Request, puzzle::PuzzleId};
use oware_rules::{Game, House};

use crate::{
    Archive, Backup, Host, Ladder, Match, Mode, Moment, Settings, Setup,
    lessons::{Lesson, Schooling},
    puzzles::{Desk, Puzzles},
    saves::{Changed, Saves},
    study::{Analysis, Review},
};

/// What is on the board. Only this is played, or searched for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Match(Mode),
    Puzzle(Desk),
    Review(Game),
    /// A game, and how many of its moves to start at.
    Analysis(Game, usize),
    /// No board, but the finished games are wanted.
    Games,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A screen opened; `None` is one with nothing to play.
    Open(Option<Activity>),
    Start(Setup),
    Sow(House),
    /// Also retries a puzzle or a reviewed mistake, and returns an analysis to its game.
    Undo,
    Redo,
    Hint,
    /// Shows a puzzle's solution.
    Reveal,
    /// Steps a review or an analysis to this many moves.
    Seek(usize),
    OfferLessons,
    FinishLesson(Lesson),
    Configure(Settings),
    Restore(Box<Backup>),
    /// Forgets everything that is stored.
    Reset,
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
    saves: Saves,
    review: Option<Review>,
    analysis: Option<Analysis>,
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
            saves: Saves::new(),
            review: None,
            analysis: None,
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
        *self.saves.settings.get()
    }

    pub fn ladder(&self) -> &Ladder {
        self.saves.ladder.get()
    }

    /// The mode's latest game, finished or not.
    pub fn match_in(&self, mode: Mode) -> Option<&Match> {
        self.saves.matches[mode as usize].get().as_ref()
    }

    pub fn puzzles(&self) -> &Puzzles {
        self.saves.puzzles.get()
    }

    pub fn archive(&self) -> &Archive {
        self.saves.archive.get()
    }

    pub fn schooling(&self) -> &Schooling {
        self.saves.schooling.get()
    }

    /// It has the finished games only while [`Activity::Games`] is open.
    pub fn backup(&self) -> Backup {
        self.saves.backup()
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
        let changed = self.refresh(host);
        let board_moved_on = match self.activity {
            Some(Activity::Match(mode)) => changed.matches[mode as usize],
            Some(Activity::Puzzle(_)) => changed.puzzles,
            _ => false,
        };
        if board_moved_on || matches!(event, Event::Restore(_) | Event::Reset) {
            self.hint = HintState::Unasked;
            self.direct_search(None, host);
        }
        match (event, &self.activity) {
            (Event::Open(activity), _) => {
                self.hint = HintState::Unasked;
                self.open(activity, host);
            }
            (Event::Refresh, _) => self.catch_up(host),
            (Event::OfferLessons, _) => {
                self.saves.schooling.update(|schooling| schooling.offered = true)
            }
            (Event::FinishLesson(lesson), _) => {
                self.saves.schooling.update(|schooling| schooling.finish(lesson))
            }
            // The player has not seen the game that this would replace.
            (Event::Start(Setup { mode, .. }), _)
                if changed.matches[mode as usize]
                    && self.match_in(mode).is_some_and(Match::is_under_way) => {}
            (Event::Start(setup), _) => self.start(setup, host),
            (Event::Configure(settings), _) => self.saves.settings.update(|old| *old = settings),
            (Event::Restore(backup), _) => {
                self.saves.archive.refresh(host);
                self.saves.restore(&backup);
            }
            (Event::Reset, _) => self.saves.reset(host),
            (Event::Reply(reply), _) => self.receive(reply, host),
            // The rest were meant for a board that another tab has since changed.
            _ if board_moved_on => {}
            (event, &Some(Activity::Match(mode))) => self.handle_in_match(mode, event, host),
            (event, &Some(Activity::Puzzle(desk))) => self.handle_in_puzzle(desk, event),
            (event, Some(Activity::Review(_))) => self.handle_in_review(event),
            (event, Some(Activity::Analysis(..))) => self.handle_in_analysis(event),
            (_, Some(Activity::Games) | None) => {}
        }
        if let Some(Activity::Match(mode)) = self.activity
            && self.match_in(mode).is_none()
        {
            self.start(Setup::rematch(mode), host);
        }
        self.saves.flush(host);
        self.direct_search(self.question(), host);
    }

    /// Reads the clock, and every save that has changed.
    fn refresh(&mut self, host: &mut dyn Host) -> Changed {
        self.now = host.now();
        self.saves.refresh(host)
    }

    fn open(&mut self, activity: Option<Activity>, host: &mut dyn Host) {
        match &activity {
            &Some(Activity::Match(mode)) => {
                self.saves.settings.update(|settings| settings.last_mode = mode)
            }
            Some(Activity::Review(game)) => self.open_review(game, host),
            Some(Activity::Analysis(game, cursor)) => self.open_analysis(game, *cursor, host),
            _ => {}
        }
        self.activity = activity;
        self.catch_up(host);
    }

    /// Brings up to date what only some screens need.
    fn catch_up(&mut self, host: &mut dyn Host) {
        let now = self.now;
        match self.activity {
            Some(Activity::Puzzle(Desk::Daily)) => {
                self.saves.puzzles.update(|puzzles| puzzles.turn_the_day(now))
            }
            Some(Activity::Games | Activity::Review(_)) => _ = self.saves.archive.refresh(host),
            _ => {}
        }
    }

    fn receive(&mut self, reply: Reply, host: &mut dyn Host) {
        let Some(asked) = self.pending.take_if(|request| request.id == reply.id) else { return };
        match self.activity {
            Some(Activity::Match(mode)) => self.answer_in_match(mode, reply.answer, host),
            Some(Activity::Puzzle(desk)) => {
                self.answer_in_puzzle(desk, asked.question, reply.answer);
            }
            _ => self.answer_in_study(reply.answer, host),
        }
    }

    /// The search follows from the state, so no event can forget to start or to cancel one.
    fn question(&self) -> Option<Question> {
        self.activity.as_ref().and_then(|activity| match *activity {
            Activity::Match(mode) => self.match_question(mode),
            Activity::Puzzle(desk) => self.puzzle_question(desk),
            Activity::Review(_) => self.review.as_ref()?.question(),
            Activity::Analysis(..) => self.analysis.as_ref()?.question(),
            Activity::Games => None,
        })
    }

    fn direct_search(&mut self, wanted: Option<Question>, host: &mut dyn Host) {
        if wanted.as_ref() != self.pending.as_ref().map(|asked| &asked.question) {
            self.last_id = self.last_id.wrapping_add(1);
            self.pending = wanted.map(|question| Request { id: self.last_id, question });
            host.search(self.pending.clone());
        }
    }
}
