//! One vocabulary for every activity, for programs that drive the app by messages. Each event
//! forwards to a named action.

use std::any::Any;

use oware_engine::Reply;
use oware_rules::{Game, House};

use super::App;
use crate::{
    Backup, HintState, Host, Mode, Notice, RestoreError, Settings, Setup,
    activities::{Aid, Analysing, Controller, Judging, Library, Playing, Seated, Solving, Toll},
    lessons::Lesson,
    puzzles::Desk,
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
    /// A screen opened; `None` is one with nothing to play. Opening an analysis on the position in
    /// the campaign game agrees to spend a hint on it.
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
    /// Adds a whole backup, with its settings, or none of it.
    Restore(Box<Backup>),
    /// Forgets everything that is stored.
    Reset,
    Reply(Reply),
    /// Another tab may have written to the store, or the date may have changed.
    Refresh,
}

impl App {
    /// Applies an event and saves the result. One that makes no sense right now changes nothing.
    pub fn handle(&mut self, event: Event, host: &mut dyn Host) {
        match event {
            Event::Open(None) => self.close(host),
            Event::Open(Some(activity)) => self.open_by_name(activity, host),
            Event::Refresh => self.catch_up(host),
            Event::Reply(reply) => self.receive(reply, host),
            Event::Start(setup) => self.apply(host, |cx| cx.start(setup)),
            Event::OfferLessons => self.apply(host, |cx| cx.offer_lessons()),
            Event::FinishLesson(lesson) => self.apply(host, |cx| cx.finish_lesson(lesson)),
            Event::Configure(settings) => self.apply(host, |cx| cx.configure(|s| *s = settings)),
            Event::Reset => self.apply(host, |cx| cx.reset()),
            Event::Restore(backup) => self.apply(host, |cx| {
                if let Err(RestoreError::Store(error)) = cx.restore(&backup, true) {
                    cx.host.notify(Notice::Store(error));
                }
            }),
            event => self.handle_on_the_board(event, host),
        }
    }

    pub fn hint(&self) -> HintState {
        self.if_open().map_or(HintState::Unasked, Playing::hint)
    }

    pub fn review(&self) -> Option<&Review> {
        self.activity().map(Judging::review)
    }

    /// `None` if the position needs a hint, and there are none left.
    pub fn analysis(&self) -> Option<&Analysis> {
        self.activity()
            .filter(|open: &&Analysing| open.toll().is_none_or(Toll::can_be_paid))
            .map(Analysing::analysis)
    }

    /// Whether the puzzle that was asked for is still to come, or does not exist.
    pub fn is_unavailable(&self, desk: Desk) -> bool {
        let is_missing = |open: &Solving| open.desk() == desk && open.is_unavailable();
        matches!(desk, Desk::Other(id) if crate::puzzles::is_to_come(id, self.now))
            || self.activity().is_some_and(is_missing)
    }

    fn open_by_name(&mut self, activity: Activity, host: &mut dyn Host) {
        match activity {
            Activity::Match(mode) => self.open(Playing::new(mode), host),
            Activity::Puzzle(desk) => self.open(Solving::new(desk), host),
            Activity::Review(game) => {
                self.apply(host, |cx| cx.read_history());
                self.open(Judging::new(game), host);
            }
            Activity::Games => self.open(Library::default(), host),
            Activity::Analysis(game, cursor) => {
                let is_blank = game == Game::default();
                self.open(Analysing::new(game, cursor), host);
                if !is_blank {
                    self.act(host, Analysing::spend_hint);
                }
            }
        }
    }

    fn handle_on_the_board(&mut self, event: Event, host: &mut dyn Host) {
        if self.if_open::<Playing>().is_some() {
            self.act(host, |open: &mut Playing, cx| match event {
                Event::Sow(house) => open.sow(house, cx),
                Event::Undo => open.take(Aid::Undo, cx),
                Event::Redo => open.redo(cx),
                Event::Hint => open.take(Aid::Hint, cx),
                _ => {}
            });
        } else if self.if_open::<Solving>().is_some() {
            self.act(host, |open: &mut Solving, cx| match event {
                Event::Sow(house) => open.sow(house, cx),
                Event::Undo => open.retry(cx),
                Event::Reveal => open.reveal(cx),
                _ => {}
            });
        } else if self.if_open::<Judging>().is_some() {
            self.act(host, |open: &mut Judging, cx| match event {
                Event::Sow(house) => open.sow(house, cx),
                Event::Undo => open.try_again(cx),
                Event::Seek(plies) => open.seek(plies, cx),
                Event::Hint => open.spend_hint(cx),
                _ => {}
            });
        } else {
            self.act(host, |open: &mut Analysing, cx| match event {
                Event::Sow(house) => open.sow(house, cx),
                Event::Undo => open.return_to_game(cx),
                Event::Seek(plies) => open.seek(plies, cx),
                Event::Hint => open.spend_hint(cx),
                _ => {}
            });
        }
    }

    fn if_open<A: Controller>(&self) -> Option<&A> {
        (&*self.activities[self.open?] as &dyn Any).downcast_ref()
    }
}
