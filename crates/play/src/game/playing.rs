//! The game on a venue's board.

use oware_engine::{Answer, Hint, Question};
use oware_rules::{House, Position};

use super::{NewGame, Terms, matches::Match, timing::Running};
use crate::{
    Activity, Context, Venue,
    board::{Board, Seated, Showing, Status, Tone, claims, sentences},
    say,
    words::join,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hinting {
    Unasked,
    Searching,
    Given(Hint),
    /// One was asked for on this turn with none left.
    Refused,
}

pub struct Playing {
    pub(super) venue: Venue,
    /// The clock that is running.
    pub(super) running: Option<Running>,
    hint: Hinting,
    /// The game's seed, length and position. What is known of a hint lasts while these do.
    turn: Option<(u32, usize, Position)>,
}

impl Playing {
    pub fn new(venue: Venue) -> Playing {
        Playing { venue, running: None, hint: Hinting::Unasked, turn: None }
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.step(Match::can_undo, Match::undo, cx);
    }

    pub fn redo(&mut self, cx: &mut Context) {
        self.step(Match::can_redo, Match::redo, cx);
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        let played = cx.match_at(self.venue).filter(|it| it.allows_help(cx) && it.awaits_player());
        match (played, self.hint) {
            (Some(played), Hinting::Unasked) if played.can_hint() => self.hint = Hinting::Searching,
            (Some(played), Hinting::Unasked) if played.hints_left().is_some() => {
                self.hint = Hinting::Refused
            }
            _ => {}
        }
    }

    /// The time spent so far is charged first. A step that cannot be taken leaves the clock running.
    fn step(&mut self, can: fn(&Match) -> bool, step: fn(&mut Match), cx: &mut Context) {
        if cx.match_at(self.venue).is_some_and(|it| it.allows_help(cx) && can(&it)) {
            self.stop_clock(cx);
            cx.change_match(self.venue, &|played| {
                if can(played) {
                    step(played);
                }
            });
        }
    }

    fn advice(&self, board: &Board) -> Option<Status> {
        Some(match self.hint {
            Hinting::Unasked => return None,
            Hinting::Refused => Status::new(say!("status.no-hints"), Tone::Warning),
            Hinting::Searching => Status::new(say!("status.searching"), Tone::Plain),
            Hinting::Given(hint) => {
                let why = claims::tell(&claims::virtue(&board.showing.game, hint.house));
                Status::new(join(&[sentences::hint(hint), why]), Tone::Hint)
            }
        })
    }
}

impl Seated for Playing {
    fn showing(&self, cx: &Context) -> Option<Showing> {
        let hint = if let Hinting::Given(hint) = self.hint { Some(hint.house) } else { None };
        let mut showing = Showing { hint, ..cx.match_at(self.venue)?.showing(cx) };
        if let Some(why) = hint.and_then(|it| claims::virtue(&showing.game, it)) {
            showing.light(&why, why.house.side());
        }
        Some(showing)
    }

    fn status(&self, cx: &Context, board: &Board) -> Status {
        let Some(played) = cx.match_at(self.venue) else { return Status::default() };
        if let Some(stop) = played.stop {
            return stop.status(played.game(), played.players);
        }
        let status = board.status(self.advice(board));
        if board.showing.game.plies() > 0 || !status.news.is_empty() {
            return status;
        }
        let costs_a_star = self.venue == Venue::Campaign && played.has_warnings(cx);
        Status { news: if costs_a_star { say!("status.aided") } else { board.welcome() }, ..status }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        if cx.match_at(self.venue).is_some_and(|it| it.awaits_player()) {
            self.stop_clock(cx);
            cx.change_match(self.venue, &|played| played.play(house));
        }
    }

    fn flip(&mut self, cx: &mut Context) {
        cx.change_match(self.venue, &|played| played.is_flipped = !played.is_flipped);
    }
}

impl Activity for Playing {
    /// A hint that has been paid for stays for its turn.
    fn resume(&mut self, earlier: Playing) {
        if earlier.venue == self.venue && matches!(earlier.hint, Hinting::Given(_)) {
            (self.hint, self.turn) = (earlier.hint, earlier.turn);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.store.change(|terms: &mut Terms| terms.last = self.venue);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop_clock(cx);
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        cx.store.is_news::<Option<Match>>(self.venue.id())
    }

    fn settle(&mut self, cx: &mut Context) {
        if cx.match_at(self.venue).is_none() {
            NewGame::at(self.venue).start(cx);
        }
        let Some(played) = cx.match_at(self.venue) else { return };
        // Until the player has moved, there is time to read what they cost and turn them off.
        if played.has_warnings(cx) && played.is_under_way() && !played.was_warned {
            cx.change_match(self.venue, &|played| played.was_warned = true);
        }
        let turn = Some((played.seed, played.game().plies(), played.game().position()));
        if turn != self.turn {
            (self.turn, self.hint) = (turn, Hinting::Unasked);
        }
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let played = cx.match_at(self.venue).filter(|it| !it.is_over())?;
        let game = played.game().clone();
        if played.awaits_player() {
            (self.hint == Hinting::Searching).then_some(Question::Hint(game))
        } else {
            Some(Question::Move { game, opponent: played.players.opponent()?, seed: played.seed })
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match answer {
            Answer::Move(house) => {
                self.stop_clock(cx);
                cx.change_match(self.venue, &|played| played.play(house));
            }
            // A hint is charged when it arrives, so one that a move overtakes costs nothing.
            Answer::Hint(hint) => {
                cx.change_match(self.venue, &Match::note_hint);
                self.hint = Hinting::Given(hint);
            }
            _ => self.hint = Hinting::Unasked,
        }
    }
}
