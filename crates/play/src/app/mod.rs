//! Routes each action to the open activity, and owns the saves and the one search.

mod events;
mod progress;

use std::any::Any;

pub use events::{Activity, Event};
use oware_engine::{Question, Reply, Request};
use oware_rules::Side;

use crate::{
    Aids, Archive, Backup, Destination, Host, Ladder, Match, Mode, Moment, Seats, Settings, Venue,
    activities::{Context, Controller, Library},
    lessons::{Lesson, Schooling},
    puzzles::Puzzles,
    saves::Saves,
};

pub struct App {
    pub(crate) saves: Saves,
    /// The latest activity of each kind, so that going back to one finds it as it was left.
    activities: Vec<Box<dyn Controller>>,
    open: Option<usize>,
    /// An activity that is not open yet, but whose coach is asked when the engine is free.
    prepared: Option<usize>,
    now: Moment,
    /// Boards with these seats are turned round, so that a review looks as its game did.
    flipped: Option<Seats>,
    /// The one search whose reply is wanted.
    pending: Option<Request>,
    last_id: u32,
}

impl App {
    pub fn load(host: &mut dyn Host) -> App {
        let mut saves = Saves::new(0);
        saves.refresh(host);
        App {
            saves,
            activities: Vec::new(),
            open: None,
            prepared: None,
            now: host.now(),
            flipped: None,
            pending: None,
            last_id: 0,
        }
    }

    pub fn settings(&self) -> Settings {
        *self.saves.settings.get()
    }

    pub fn aids(&self) -> Aids {
        *self.saves.aids.get()
    }

    /// Who opens a practice game. `None` alternates.
    pub fn practice_opener(&self) -> Option<Side> {
        *self.saves.opener.get()
    }

    /// The code of the language that the player has chosen over the browser's.
    pub fn language(&self) -> Option<String> {
        self.saves.language.get().clone()
    }

    pub fn ladder(&self) -> &Ladder {
        self.saves.ladder.get()
    }

    /// The mode's latest game, finished or not.
    pub fn match_in(&self, mode: Mode) -> Option<&Match> {
        self.match_at(mode.into())
    }

    pub fn match_at(&self, venue: Venue) -> Option<&Match> {
        self.saves.match_at(venue)
    }

    /// Where a visit opens.
    pub fn last_venue(&self) -> Venue {
        if *self.saves.resumes_equal.get() {
            Venue::Equal
        } else {
            self.settings().last_mode.into()
        }
    }

    /// The address of a venue's board. Before a first game with the equal, it is the choice of one.
    pub fn way_to(&self, venue: Venue) -> String {
        let is_unchosen = venue == Venue::Equal && self.match_at(venue).is_none();
        if is_unchosen { Destination::EQUAL } else { venue.hash() }.into()
    }

    pub fn puzzles(&self) -> &Puzzles {
        self.saves.puzzles.get()
    }

    /// It is up to date only while the list of games or a review is open.
    pub fn archive(&self) -> &Archive {
        self.saves.history.all()
    }

    pub fn schooling(&self) -> &Schooling {
        self.saves.schooling.get()
    }

    pub fn steps_passed(&self, lesson: Lesson) -> usize {
        self.saves.steps.get().count(lesson)
    }

    /// It is whole only while [`Activity::Games`] is open.
    pub fn backup(&self) -> Backup {
        self.saves.backup()
    }

    /// Whether a reload would lose nothing.
    pub fn can_be_reloaded(&mut self) -> bool {
        self.saves.is_written() && !self.activity().is_some_and(Library::is_in_use)
    }

    /// The clock at the last action.
    pub fn now(&self) -> Moment {
        self.now
    }

    /// The side whose row is nearest, on a board with these seats.
    pub fn facing(&self, seats: Seats) -> Side {
        if (self.flipped == Some(seats)) != seats.is_you(Side::North) {
            Side::North
        } else {
            Side::South
        }
    }

    pub fn flip(&mut self, seats: Seats, host: &mut dyn Host) {
        self.turn_round(seats);
        self.transact(host, &mut |open, cx| open.flip(cx));
    }

    pub(crate) fn turn_round(&mut self, seats: Seats) {
        self.flipped = Some(seats).filter(|_| self.flipped != Some(seats));
    }

    /// The latest activity of one kind, whether or not it is still open.
    pub fn activity<A: Controller>(&self) -> Option<&A> {
        self.activities.iter().find_map(|activity| (&**activity as &dyn Any).downcast_ref())
    }

    /// Puts an activity on the screen. Only that one is played, or searched for.
    pub fn open<A: Controller>(&mut self, activity: A, host: &mut dyn Host) {
        (self.open, self.prepared) = (Some(self.keep(activity)), None);
        self.transact(host, &mut |open, cx| open.enter(cx));
    }

    /// Gives an activity a head start behind the open one, until that needs the engine.
    pub fn prepare<A: Controller>(&mut self, activity: A, host: &mut dyn Host) {
        self.prepared = Some(self.keep(activity));
        self.transact(host, &mut |_, _| {});
    }

    /// Puts an activity in the place of the last of its kind.
    fn keep<A: Controller>(&mut self, mut activity: A) -> usize {
        let place = self.activities.iter().position(|old| (&**old as &dyn Any).is::<A>());
        let place = place.unwrap_or_else(|| {
            self.activities.push(Box::new(()));
            self.activities.len() - 1
        });
        let old = std::mem::replace(&mut self.activities[place], Box::new(()));
        if let Ok(old) = (old as Box<dyn Any>).downcast() {
            activity.resume(*old);
        }
        self.activities[place] = Box::new(activity);
        place
    }

    /// For a screen with nothing to play.
    pub fn close(&mut self, host: &mut dyn Host) {
        self.transact(host, &mut |open, cx| open.leave(cx));
        (self.open, self.prepared) = (None, None);
        self.transact(host, &mut |_, _| {});
    }

    /// Does one of the open activity's actions. It is dropped if another kind is open, or if it
    /// was meant for a board that another tab has since changed.
    pub fn act<A: Controller>(
        &mut self,
        host: &mut dyn Host,
        action: impl FnOnce(&mut A, &mut Context),
    ) {
        let mut action = Some(action);
        self.transact(host, &mut |open, cx| {
            if !open.is_overtaken(cx)
                && let Some(open) = (open as &mut dyn Any).downcast_mut()
                && let Some(action) = action.take()
            {
                action(open, cx);
            }
        });
    }

    /// Does something that any screen may, such as starting a game or changing a setting.
    pub fn apply(&mut self, host: &mut dyn Host, action: impl FnOnce(&mut Context)) {
        let mut action = Some(action);
        self.transact(host, &mut |_, cx| action.take().map_or((), |action| action(cx)));
    }

    /// Another tab may have written to the store, or the player is back after time away.
    pub fn catch_up(&mut self, host: &mut dyn Host) {
        self.transact(host, &mut |open, cx| open.catch_up(cx));
    }

    pub fn receive(&mut self, Reply { id, answer }: Reply, host: &mut dyn Host) {
        let mut heard = self.pending.take_if(|asked| asked.id == id).zip(Some(answer));
        self.transact_with(self.prepared.or(self.open), host, &mut |asker, cx| {
            let Some((Request { question, .. }, answer)) = heard.take() else { return };
            // Another tab may have changed what it was asking about.
            asker.settle(cx);
            if asker.question(cx) == Some(question) {
                asker.answer(answer, cx);
            }
        });
    }

    /// Reads before it writes, which keeps a stale tab from overwriting newer progress.
    fn transact(
        &mut self,
        host: &mut dyn Host,
        action: &mut dyn FnMut(&mut dyn Controller, &mut Context),
    ) {
        self.transact_with(self.open, host, action);
    }

    fn transact_with(
        &mut self,
        actor: Option<usize>,
        host: &mut dyn Host,
        action: &mut dyn FnMut(&mut dyn Controller, &mut Context),
    ) {
        self.now = host.now();
        let changed = self.saves.refresh(host);
        let mut cx = Context { saves: &mut self.saves, host, now: self.now, changed };
        match actor {
            Some(index) => action(&mut *self.activities[index], &mut cx),
            None => action(&mut (), &mut cx),
        }
        let open: &mut dyn Controller =
            if let Some(index) = self.open { &mut *self.activities[index] } else { &mut () };
        open.settle(&mut cx);
        if let Some((seats, is_flipped)) = open.flipped(&cx) {
            self.flipped = is_flipped.then_some(seats);
        }
        let wanted = open.question(&cx);
        self.prepared = self.prepared.filter(|_| wanted.is_none());
        let head_start = self.prepared.and_then(|index| self.activities[index].question(&cx));
        self.saves.flush(host);
        self.direct_search(
            wanted.or(head_start.filter(|it| matches!(it, Question::Coach(_)))),
            host,
        );
    }

    /// The search follows from the state, so no action can forget to start or to cancel one.
    fn direct_search(&mut self, wanted: Option<Question>, host: &mut dyn Host) {
        if wanted.as_ref() == self.pending.as_ref().map(|it| &it.question) {
            return;
        }
        self.last_id = self.last_id.wrapping_add(1);
        self.pending = wanted.map(|question| Request { id: self.last_id, question });
        host.search(self.pending.clone());
    }
}
