//! What the tour puts on the board, and says beside it.

use oware_engine::coach::{
    Fault, Moment,
    tactics::{crossing, ripening, threats},
};
use oware_rules::{Game, House, Sowing};

use super::{Step, Tour, coach};
use crate::{
    board::{
        Arrow, Ring, Showing, Status, Tone,
        deed::{self, exposure},
        sentences,
    },
    exercise::idea_tip,
    say,
    words::{join, percent},
};

impl Tour {
    pub fn shown(&self) -> Game {
        let Some(moment) = self.moment() else { return self.coaching.game().until(self.cursor) };
        let moves = match self.step {
            Step::Lines { frame, .. } => line_at(moment, frame).1.to_vec(),
            _ => Vec::from_iter(self.tried()),
        };
        self.coaching.game().until(moment.ply - 1).followed_by(&moves)
    }

    /// The coached side's chance in the position shown, in tenths of a point.
    pub fn chance(&self) -> Option<u16> {
        let Some(moment) = self.moment() else {
            return self.coaching.chance_at(self.cursor, self.side);
        };
        match self.shown().sowings()[moment.ply - 1..] {
            [] => self.coaching.chance_at(moment.ply - 1, self.side),
            [first] => self.coaching.chance(moment.ply, first.origin()),
            [first, ref rest @ ..] => {
                let line = usize::from(first.origin() == moment.better);
                self.coaching.examination(moment.ply)?.along[line].get(rest.len()).copied()
            }
        }
    }

    pub(crate) fn showing(&self) -> Showing {
        let (game, moment) = (self.shown(), self.moment());
        let is_open = moment.is_some()
            && matches!(self.step, Step::Game | Step::Retry)
            && self.tried().is_none();
        let mut showing =
            Showing { closed: !is_open, stepped: true, ..Showing::new(game, self.players) };
        match (moment, self.step) {
            (Some(moment), Step::Game) => mark(&mut showing, moment),
            (Some(_), _) if !is_open => {
                // What the last move has put within reach of the next.
                let position = showing.game.position();
                let reply = threats(position, position.turn()).first().copied();
                let ring =
                    if position.turn() == self.side { Ring::Prize } else { Ring::Threatened };
                showing.rings =
                    reply.iter().flat_map(Sowing::captures).map(|it| (it, ring)).collect();
            }
            _ => {}
        }
        showing
    }

    pub(crate) fn status(&self) -> Status {
        let (coaching, game) = (&self.coaching, self.shown());
        let last = game.sowings().last();
        let Some(moment) = self.moment() else {
            return match last {
                None if coaching.is_complete() => {
                    Status::explained(say!("story.title"), self.story.clone())
                }
                None => Status::explained(say!("review.working"), say!("coach.meanwhile")),
                Some(last) if Some(self.cursor) == self.best_move() => {
                    let why = coach::find(coaching, self.cursor, last.origin());
                    Status {
                        tone: Tone::Good,
                        ..Status::explained(coach::best_heading(self.cursor), why)
                    }
                }
                Some(last) => Status::explained(
                    coach::mover(self.cursor, self.players, last),
                    deed::deed(last),
                ),
            };
        };
        match self.step {
            Step::Lines { frame, .. } => {
                let (is_better, moves) = line_at(moment, frame);
                let heading = match is_better {
                    true => say!("coach.better-line", house = moment.better),
                    false => say!("coach.played-line", house = moment.played),
                };
                let sentence = match moves {
                    [] => None,
                    [first] if is_better => Some(deed::virtue(&game.until(moment.ply - 1), *first)),
                    _ => last.map(deed::deed),
                };
                let ending = game.outcome().map(|it| sentences::ending(&game, it, self.players));
                let detail = join(&[
                    sentence.unwrap_or_else(|| say!("coach.rewind")),
                    ending.unwrap_or_default(),
                ]);
                Status {
                    tone: if is_better { Tone::Hint } else { Tone::Warning },
                    ..Status::explained(heading, detail)
                }
            }
            Step::Retry => {
                if let Some(house) = self.tried() {
                    return self.verdict(moment, house, last);
                }
                let tip = moment.contrast.idea.map(|(idea, _)| idea_tip(idea));
                Status::explained(
                    say!("review.find", house = moment.played),
                    tip.unwrap_or_else(|| say!("review.find-how")),
                )
            }
            _ => {
                let is_turning = coaching.turning_point() == Some(moment.ply);
                let them = self.players.name(!self.side);
                Status::explained(
                    coach::heading(moment, is_turning),
                    coach::moment(&game, moment, &them),
                )
            }
        }
    }

    fn verdict(&self, moment: &Moment, house: House, sowing: Option<&Sowing>) -> Status {
        let chance = percent(self.chance().unwrap_or(0).into());
        if self.has_passed() != Some(true) {
            let strongest = self.coaching.examination(moment.ply).and_then(|it| it.strongest);
            let reply = sowing.and_then(|it| threats(it.after(), !self.side).first().copied());
            let why = match reply {
                _ if strongest == Some(house) => say!("coach.too-hard"),
                Some(reply) => exposure(house, &reply),
                None => String::new(),
            };
            let best = percent(moment.chances[1].into());
            let detail = join(&[why, say!("coach.only", chance = chance, best = best)]);
            let status = Status::explained(say!("review.short", house = house), detail);
            return Status { tone: Tone::Warning, ..status };
        }
        let heading = if house == moment.better { "coach.found" } else { "review.found-good" };
        let is_last = self.moments.last() == Some(moment);
        let end = match self.moments.iter().all(|it| self.is_mended(it)) {
            true => say!("coach.all-done", n = self.moments.len()),
            false if is_last => say!("coach.last"),
            false => String::new(),
        };
        let detail = join(&[say!("review.keeps", chance = chance), end]);
        Status { tone: Tone::Good, ..Status::explained(say!(heading, house = house), detail) }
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

/// Arrows for the moves, and rings round the houses that the sentence is about.
fn mark(showing: &mut Showing, moment: &Moment) {
    let [played, better] = coach::lines(&showing.game, moment);
    let arrow = |it: Option<&Sowing>, kind| {
        it.map(|it| Arrow { from: it.origin(), to: it.landing(), kind })
    };
    let ring =
        |houses: &mut dyn Iterator<Item = House>, ring| houses.map(|it| (it, ring)).collect();
    let taken =
        |line: &[Sowing], name| ring(&mut line.last().into_iter().flat_map(Sowing::captures), name);
    let (side, fault) = (moment.played.side(), moment.contrast.idea.map(|(_, fault)| fault));
    let is_taken = matches!(fault, Some(Fault::Allows | Fault::Exposes));
    let capture =
        played.iter().find(|it| is_taken && it.origin().side() != side && it.captured() > 0);
    showing.rings = match (fault, played.first(), better.first()) {
        _ if capture.is_some() => {
            ring(&mut capture.into_iter().flat_map(Sowing::captures), Ring::Threatened)
        }
        (Some(Fault::Misses), ..) => taken(&better, Ring::Prize),
        (Some(Fault::MakesNoThreat), _, Some(first)) => {
            ring(&mut threats(first.after(), side).iter().flat_map(Sowing::captures), Ring::Prize)
        }
        (Some(Fault::Overfills(house)), ..) => vec![(house, Ring::Watched)],
        (Some(Fault::RunsOut), Some(first), _) => {
            ring(&mut ripening(first.after(), !side), Ring::Watched)
        }
        _ => Vec::new(),
    };
    let gift = played.first().filter(|_| matches!(fault, Some(Fault::GivesAway | Fault::Slams)));
    // An arrow that came round to its own row would seem to point backwards.
    let is_direct = |it: &&Sowing| it.landing().side() != side || crossing(it) == 0;
    let arrows = [
        arrow(gift.filter(is_direct), "played"),
        arrow(capture, "reply"),
        arrow(better.first().filter(is_direct), "better"),
    ];
    showing.arrows = arrows.into_iter().flatten().collect();
    showing.hint = Some(moment.better);
    showing.notes =
        vec![(moment.played, say!("review.played")), (moment.better, say!("review.better"))];
}
