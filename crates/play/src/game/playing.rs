//! The game on a venue's board.

use oware_engine::{Answer, Hint, Question};
use oware_rules::{House, Position};

use super::{
    Counsel, NewGame, Terms,
    commentary::commentator,
    finishing::Outlook,
    matches::{Guidance, Match},
    timing::Running,
};
use crate::{
    Activity, Context, Mode, Venue,
    board::{Board, Ring, Seated, Showing, Status, Tone, sentences},
    say,
};

/// A hint that has been asked for, and not given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    Searching,
    /// None is left.
    Refused,
}

pub struct Playing {
    pub(super) mode: Mode,
    /// The clock that is running.
    pub(super) running: Option<Running>,
    /// The rest of the game is being played out.
    pub(super) is_finishing: bool,
    /// The game's seed, length and position. What follows lasts while these do.
    turn: Option<(u32, usize, Position)>,
    wish: Option<Wish>,
    counsel: Counsel,
    pub(super) outlook: Outlook,
}

impl Playing {
    pub fn new(mode: impl Into<Mode>) -> Playing {
        let (counsel, outlook) = Default::default();
        Playing {
            mode: mode.into(),
            running: None,
            is_finishing: false,
            turn: None,
            wish: None,
            counsel,
            outlook,
        }
    }

    pub fn undo(&mut self, cx: &mut Context) {
        self.step(Match::can_undo, Match::undo, cx);
    }

    pub fn redo(&mut self, cx: &mut Context) {
        self.step(Match::can_redo, Match::redo, cx);
    }

    /// If the guide has asked a question, the hint is its answer.
    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        let played = cx.match_at(self.mode).filter(|it| it.allows_help(cx) && it.awaits_player());
        match (played, self.counsel) {
            (_, Counsel::Told(_) | Counsel::Hinted(_)) | (None, _) => {}
            (Some(played), Counsel::Asked(house)) if played.can_hint() => {
                self.give(Hint { house, proof: None }, cx)
            }
            (_, Counsel::Asked(_)) => self.tell(cx),
            (Some(played), _) if played.can_hint() => self.wish = Some(Wish::Searching),
            (Some(played), _) => self.wish = played.hints_left().and(Some(Wish::Refused)),
        }
    }

    /// Takes the guide on, or sends it away.
    pub fn set_guide(&mut self, is_wanted: bool, cx: &mut Context) {
        cx.change_match(self.mode, &|played| {
            let guide = played.guide.take().unwrap_or_default();
            played.guide = is_wanted.then_some(Guidance { is_accepted: true, ..guide });
        });
        if !matches!(self.counsel, Counsel::Hinted(_)) {
            self.counsel = Counsel::None;
        }
    }

    /// How long the guide lets the player think before it tells.
    pub fn patience(&self, cx: &Context) -> Option<u32> {
        cx.match_at(self.mode)?.comment(self.counsel, cx).patience_millis
    }

    /// The guide gives its answer.
    pub fn tell(&mut self, cx: &mut Context) {
        if let Counsel::Asked(house) = self.counsel {
            cx.change_match(self.mode, &Match::note_told);
            self.counsel = Counsel::Told(house);
        }
    }

    /// A hint is charged when it arrives, so one that a move overtakes costs nothing.
    fn give(&mut self, hint: Hint, cx: &mut Context) {
        cx.change_match(self.mode, &Match::note_hint);
        (self.counsel, self.wish) = (Counsel::Hinted(hint), None);
    }

    /// The time spent so far is charged first. A step that cannot be taken leaves the clock running.
    fn step(&mut self, can: fn(&Match) -> bool, step: fn(&mut Match), cx: &mut Context) {
        if cx.match_at(self.mode).is_some_and(|it| it.allows_help(cx) && can(&it)) {
            self.is_finishing = false;
            self.stop_clock(cx);
            cx.change_match(self.mode, &|played| {
                if can(played) {
                    step(played);
                }
            });
        }
    }

    fn play(&mut self, house: House, cx: &mut Context) {
        self.stop_clock(cx);
        cx.change_match(self.mode, &|played| played.play(house));
    }

    fn advice(&self, played: &Match, cx: &Context) -> Option<Status> {
        let (words, tone) = match (self.wish, self.counsel) {
            (Some(Wish::Refused), _) => (say!("status.no-hints"), Tone::Warning),
            (Some(Wish::Searching), _) => (say!("status.searching"), Tone::Plain),
            (_, Counsel::Hinted(hint)) => (sentences::hint(hint), Tone::Hint),
            _ if played.is_guided(cx) && !played.has_moved() => (say!("guide.sow"), Tone::Hint),
            _ => (say!(self.offer_to_finish(cx)?), Tone::Plain),
        };
        Some(Status::new(words, tone))
    }

    fn wants_suggestion(&self, played: &Match, cx: &Context) -> bool {
        let is_due = played.is_guided(cx) && played.has_moved() && commentator().is_some();
        is_due && self.counsel == Counsel::None && !self.is_finishing
    }
}

impl Seated for Playing {
    fn showing(&self, cx: &Context) -> Option<Showing> {
        let played = cx.match_at(self.mode)?;
        let hint = match self.counsel {
            Counsel::Told(house) | Counsel::Hinted(Hint { house, .. }) => Some(house),
            _ => None,
        };
        let mut showing = Showing { hint, stepped: self.is_finishing, ..played.showing(cx) };
        if played.is_guided(cx) && !played.has_moved() && played.awaits_player() {
            showing.rings.extend(played.game().legal_moves().map(|it| (it, Ring::Named)));
        }
        commentator().inspect(|it| it.light(&played.comment(self.counsel, cx), &mut showing));
        Some(showing)
    }

    fn status(&self, cx: &Context, board: &Board) -> Status {
        let Some(played) = cx.match_at(self.mode) else { return Status::default() };
        let is_offering =
            self.offer_to_finish(cx).is_some() && matches!(self.counsel, Counsel::Asked(_));
        let counsel = if is_offering { Counsel::None } else { self.counsel };
        let status = played.status(counsel, self.advice(&played, cx), board, cx);
        if board.showing.game.plies() > 0 || !status.news.is_empty() {
            return status;
        }
        let news = match self.mode.venue == Venue::Campaign && played.has_warnings(cx) {
            _ if played.is_guided(cx) => sentences::aim(played.game().rules()),
            true => say!("status.aided"),
            false => board.welcome(),
        };
        Status { news, ..status }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        if cx.match_at(self.mode).is_some_and(|it| it.awaits_player()) && !self.is_finishing {
            self.play(house, cx);
        }
    }

    fn flip(&mut self, cx: &mut Context) {
        cx.change_match(self.mode, &|played| played.is_flipped = !played.is_flipped);
    }
}

impl Activity for Playing {
    /// A hint that has been paid for stays for its turn.
    fn resume(&mut self, earlier: Playing) {
        if earlier.mode == self.mode && matches!(earlier.counsel, Counsel::Hinted(_)) {
            (self.counsel, self.turn) = (earlier.counsel, earlier.turn);
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let Mode { venue, rules } = self.mode;
        cx.store.change(|terms: &mut Terms| {
            (terms.last, terms.rules) =
                (venue, if venue == Venue::Ata { terms.rules } else { rules })
        });
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop_clock(cx);
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        cx.store.is_news::<Option<Match>>(&self.mode.id())
    }

    fn settle(&mut self, cx: &mut Context) {
        if cx.match_at(self.mode).is_none() {
            NewGame::at(self.mode).start(cx);
        }
        while let Some(played) = cx.match_at(self.mode) {
            // Until the player has moved, there is time to read what help costs and turn it off.
            let is_helped =
                played.has_warnings(cx) || played.is_guided(cx) && !played.is_guide_on_offer();
            if is_helped && played.is_under_way() && !played.was_warned {
                cx.change_match(self.mode, &|played| played.was_warned = true);
            }
            let turn = Some((played.seed, played.game().plies(), played.game().position()));
            if turn != self.turn {
                self.is_finishing &=
                    self.turn.is_some_and(|it| it.0 == played.seed) && !self.is_overtaken(cx);
                (self.turn, self.wish, self.counsel, self.outlook) =
                    (turn, None, Counsel::None, Outlook::Unknown);
            }
            let Some(house) = self.finishing_move(&played) else { break };
            self.play(house, cx);
        }
    }

    fn question(&self, cx: &Context) -> Option<Question> {
        let played = cx.match_at(self.mode).filter(|it| !it.is_over())?;
        let game = played.game().clone();
        if !played.awaits_player() {
            Some(Question::Move { game, opponent: played.players.opponent()?, seed: played.seed })
        } else if self.wish == Some(Wish::Searching) {
            Some(Question::Hint(game))
        } else if self.wants_suggestion(&played, cx) {
            Some(Question::Suggest(game))
        } else {
            self.finishing_question(&played, cx)
        }
    }

    fn answer(&mut self, answer: Answer, cx: &mut Context) {
        match (self.question(cx), answer) {
            (Some(Question::Suggest(_)), Answer::Move(house)) => {
                self.counsel = Counsel::Asked(house)
            }
            (Some(Question::Finish(_)), Answer::Move(house)) => {
                self.outlook = Outlook::Proved(house)
            }
            (Some(Question::Finish(_)), _) => self.outlook = Outlook::Open,
            (_, Answer::Move(house)) => self.play(house, cx),
            (_, Answer::Hint(hint)) => self.give(hint, cx),
            _ => self.wish = None,
        }
    }
}
