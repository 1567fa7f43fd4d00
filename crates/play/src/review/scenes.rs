//! What the tour puts on the board, and says beside it.

use oware_engine::coach::{Claim, Moment, Move};
use oware_rules::{Game, House};

use super::{Step, Tour, coach};
use crate::{
    board::{Showing, Status, Tone, claims, sentences},
    exercise::idea_tip,
    say,
    words::join,
};

/// Time to read: a pause, and so much more for each letter.
const READING_MILLIS: [u32; 2] = [1_200, 40];

impl Tour {
    pub fn shown(&self) -> Game {
        let Some(moment) = self.moment() else { return self.coaching.game().until(self.cursor) };
        let moves = match self.step {
            Step::Lines { frame, .. } => line_at(moment, frame).1.to_vec(),
            _ => Vec::from_iter(self.tried()),
        };
        self.coaching.game().until(moment.ply - 1).followed_by(&moves)
    }

    /// The coached side's chance in the position shown, or at the start of the line that it is in.
    /// It is in tenths of a point.
    pub fn chance(&self) -> Option<u16> {
        let Some(moment) = self.moment() else {
            return self.coaching.chance_at(self.cursor, self.side);
        };
        match self.shown().moves().nth(moment.ply - 1) {
            None => self.coaching.chance_at(moment.ply - 1, self.side),
            Some(first) => self.coaching.chance(moment.ply, first),
        }
    }

    /// How long what is on show takes to read, if something follows it by itself.
    pub fn pause(&self) -> Option<u32> {
        let words = match self.step {
            Step::Game { reading } => {
                claims::tell([self.claims().get(reading).filter(|_| self.moment().is_some())?])
            }
            Step::Lines { runs: true, .. } => self.status().detail,
            _ => return None,
        };
        Some(READING_MILLIS[0] + READING_MILLIS[1] * words.chars().count() as u32)
    }

    pub(crate) fn showing(&self) -> Showing {
        let moment = self.moment();
        let is_open =
            moment.is_some() && !matches!(self.step, Step::Lines { .. }) && self.tried().is_none();
        let mut showing =
            Showing { closed: !is_open, stepped: true, ..Showing::new(self.shown(), self.players) };
        let mut claims = self.claims();
        if let (Some(moment), Step::Game { reading }) = (moment, self.step) {
            // Once they have all been read, they are all lit.
            claims = claims.get(reading).cloned().map_or(claims, |it| vec![it]);
            showing.hint = Some(moment.better);
            showing.notes = vec![
                (moment.played, say!("review.played")),
                (moment.better, say!("review.better")),
            ];
        }
        claims.iter().for_each(|it| showing.light(it, self.side));
        showing
    }

    pub(crate) fn status(&self) -> Status {
        let (coaching, game, claims) = (&self.coaching, self.shown(), self.claims());
        let told = claims::tell(&claims);
        let Some(moment) = self.moment() else {
            return match game.sowings().last() {
                None if coaching.is_complete() => Status::explained(
                    say!("story.title"),
                    coach::story(coaching, self.stop, self.players),
                ),
                None => Status::explained(say!("review.working"), say!("coach.meanwhile")),
                Some(last) if Some(self.cursor) == self.best_move() => {
                    let why = coach::find(coaching, self.cursor, last.origin());
                    Status {
                        tone: Tone::Good,
                        ..Status::explained(coach::best_heading(self.cursor), why)
                    }
                }
                Some(last) => {
                    let who = self.players.who(last.mover());
                    Status::explained(
                        say!(
                            "coach.move",
                            n = coach::number(self.cursor),
                            who = who,
                            house = last.origin()
                        ),
                        told,
                    )
                }
            };
        };
        match (self.step, self.tried()) {
            (Step::Game { reading }, _) => {
                let until = |count| claims::tell(claims.iter().take(count)).len();
                let heading = coach::heading(moment, coaching.turning_point() == Some(moment.ply));
                let start = (until(reading) + usize::from(reading > 0)).min(told.len());
                Status { reading: start..until(reading + 1), ..Status::explained(heading, told) }
            }
            (Step::Lines { frame, .. }, _) => {
                let (heading, tone) = match line_at(moment, frame).0 {
                    true => (say!("coach.better-line", house = moment.better), Tone::Hint),
                    false => (say!("coach.played-line", house = moment.played), Tone::Warning),
                };
                let ending = game.outcome().map(|it| sentences::ending(&game, it, self.players));
                let told = if claims.is_empty() { say!("coach.rewind") } else { told };
                Status {
                    tone,
                    ..Status::explained(heading, join(&[told, ending.unwrap_or_default()]))
                }
            }
            (_, Some(house)) => self.verdict(moment, house, told),
            _ => Status::explained(
                say!("review.find", house = moment.played),
                moment.contrast.idea.map_or_else(|| say!("review.find-how"), idea_tip),
            ),
        }
    }

    /// What is said of the board on show.
    pub(super) fn claims(&self) -> Vec<Claim> {
        let shown = self.shown();
        let Some(moment) = self.moment() else {
            let is_best = Some(self.cursor) == self.best_move();
            return Vec::from_iter(
                Move::last(shown).map(|it| if is_best { it.virtue() } else { it.deed() }),
            );
        };
        let before = self.coaching.game().until(moment.ply - 1);
        let mut reasons = moment.contrast.claims(&before);
        match (self.step, self.tried()) {
            (Step::Game { .. }, _) => reasons,
            _ if shown == before => Vec::new(),
            (Step::Lines { .. }, _) => Vec::from_iter(Move::last(shown).map(|it| it.act())),
            (_, Some(house)) if self.has_passed() == Some(true) => {
                Vec::from_iter(claims::virtue(&before, house))
            }
            (_, Some(house)) if house == moment.played => {
                reasons.retain(|it| claims::is_only_about(it, house));
                reasons
            }
            _ => Vec::from_iter(Move::last(shown).filter(|it| !it.is_quiet()).map(|it| it.deed())),
        }
    }

    fn verdict(&self, moment: &Moment, house: House, why: String) -> Status {
        if self.has_passed() != Some(true) {
            let strongest = self.coaching.examination(moment.ply).and_then(|it| it.strongest);
            let more =
                say!(if strongest == Some(house) { "coach.too-hard" } else { "coach.look-again" });
            let status = Status::explained(say!("review.short", house = house), join(&[why, more]));
            return Status { tone: Tone::Warning, ..status };
        }
        let heading = if house == moment.better { "coach.found" } else { "review.found-good" };
        let end = match self.moments.iter().all(|it| self.is_mended(it)) {
            true => say!("coach.all-done", n = self.moments.len()),
            false if self.moments.last() == Some(moment) => say!("coach.last"),
            false => String::new(),
        };
        Status {
            tone: Tone::Good,
            ..Status::explained(say!(heading, house = house), join(&[why, end]))
        }
    }
}

/// Whether a frame belongs to the better line, and the moves made by then. That line starts with
/// a frame of none.
fn line_at(Moment { contrast, .. }: &Moment, frame: usize) -> (bool, &[House]) {
    match frame.checked_sub(contrast.played.len()) {
        None => (false, &contrast.played[..=frame]),
        Some(moves) => (true, &contrast.better[..moves]),
    }
}
