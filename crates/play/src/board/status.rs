//! The words by the board: what just happened, and what to do now.

use std::ops::Range;

use super::{
    Board,
    playback::{Beat, Phase},
    sentences,
};
use crate::{say, words::join};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Hint,
    Warning,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub news: String,
    pub prompt: String,
    /// More about the prompt, where there is room to read.
    pub detail: String,
    /// The bytes of the detail whose houses are lit.
    pub reading: Range<usize>,
    pub tone: Tone,
}

impl Status {
    pub(crate) fn new(prompt: String, tone: Tone) -> Status {
        Status { prompt, tone, ..Status::default() }
    }

    /// What comes before the words being read, those words, and the rest.
    pub fn parts_of_detail(&self) -> [String; 3] {
        let Range { start, end } = self.reading;
        [0..start, start..end, end..self.detail.len()]
            .map(|it| self.detail.get(it).unwrap_or_default().into())
    }

    pub(crate) fn explained(prompt: String, detail: String) -> Status {
        Status { prompt, detail, ..Status::default() }
    }
}

impl Board {
    /// What any board says for itself. `advice` replaces the plain "Your move".
    pub(crate) fn status(&self, advice: Option<Status>) -> Status {
        let (game, players) = (&self.playback.shown, self.showing.players);
        let news = || {
            sentences::rule(game, players).unwrap_or_else(|| sentences::last_turn(game, players))
        };
        let plain = |prompt| Status::new(prompt, Tone::Plain);
        let (news, status) = match (self.phase(), game.outcome()) {
            (Phase::Over, Some(outcome)) => (
                sentences::ending(game, outcome, players),
                plain(sentences::result(outcome, players)),
            ),
            (Phase::Sowing | Phase::Over, _) => (self.narration(), Status::default()),
            (Phase::Thinking, _) => {
                (news(), plain(say!("status.thinking", who = players.who(game.position().turn()))))
            }
            (Phase::YourTurn, _) => (
                if self.refusal.is_some() { String::new() } else { news() },
                self.response().or(advice).unwrap_or_else(|| plain(sentences::turn(game, players))),
            ),
        };
        Status { news, ..status }
    }

    /// What a screen reader should hear of a status: only what waits on the player.
    pub fn announcement(&self, status: &Status) -> Option<String> {
        let Status { news, prompt, detail, .. } = status.clone();
        match self.phase() {
            Phase::YourTurn => Some(join(&[prompt, detail])),
            Phase::Over => Some(join(&[news, prompt, detail])),
            Phase::Sowing | Phase::Thinking => None,
        }
    }

    /// For a board that is only a figure. It comes from the rules, so it cannot disagree with them.
    pub fn caption(&self) -> String {
        let (game, players) = (&self.playback.shown, self.showing.players);
        match (game.sowings().last(), game.outcome()) {
            (_, Some(outcome)) if self.phase() == Phase::Over => join(&[
                sentences::ending(game, outcome, players),
                sentences::result(outcome, players),
            ]),
            (Some(last), _) => join(&[
                sentences::played(last, players),
                sentences::sequel(game, players).unwrap_or_default(),
            ]),
            (None, _) => {
                self.preview().map(|it| sentences::preview(&it, players)).unwrap_or_default()
            }
        }
    }

    /// How to win, and how to preview on this device.
    pub(crate) fn welcome(&self) -> String {
        let tip = self.has_previews().then(|| say!(&self.device.key("status.preview")));
        join(&[sentences::aim(self.showing.game.rules()), tip.unwrap_or_default()])
    }

    /// The answer to a house that has been pressed, and not played.
    pub(crate) fn response_to_press(&self) -> Option<Status> {
        self.response().filter(|_| self.refusal.is_some() || self.selected.is_some())
    }

    /// Follows the seeds while they move.
    fn narration(&self) -> String {
        let (game, players) = (&self.playback.shown, self.showing.players);
        match (self.playback.beat, game.sowings().last(), game.outcome()) {
            (Some(Beat::Rewind), ..) => say!("status.replaying"),
            (Some(Beat::Land), Some(last), _) => sentences::capture(last),
            (Some(Beat::Capture(house, side)), ..) if game.rules().has_rounds() => {
                say!("status.four", who = players.who(side), house = house)
            }
            (Some(Beat::Gather(side)), ..) => say!("status.last-four", who = players.who(side)),
            (Some(Beat::Count | Beat::Fill(..)), ..) => {
                sentences::count(self.playback.ending().map_or(game.position(), |it| it.1), players)
            }
            (Some(Beat::End | Beat::Sweep(_)), ..)
                if let Some((ending, position)) = self.playback.ending() =>
            {
                sentences::sweep(ending, position, players)
            }
            (Some(Beat::Rest), Some(last), _) if last.starts_round() => {
                sentences::sequel(game, players).unwrap_or_default()
            }
            (Some(Beat::Rest), _, Some(outcome)) => sentences::ending(game, outcome, players),
            (Some(Beat::Capture(..) | Beat::Spare | Beat::Rest) | None, Some(last), _) => {
                sentences::played(last, players)
            }
            (_, last, _) => last.map(|last| sentences::sowing(last, players)).unwrap_or_default(),
        }
    }

    /// Answers whatever the player is pointing at.
    fn response(&self) -> Option<Status> {
        if let Some((house, reason)) = self.refusal {
            let why = sentences::refusal(
                house,
                reason,
                self.playback.shown.position(),
                self.showing.players,
            );
            return Some(Status::new(why, Tone::Warning));
        }
        let confirm = self.selected.map(|it| say!(&self.device.key("status.confirm"), house = it));
        if let Some((house, reply)) = self.selected.zip(self.guarded()) {
            let why =
                say!("status.gift", house = house, reply = reply.origin(), n = reply.captured());
            return Some(Status::new(join(&[why, confirm.unwrap_or_default()]), Tone::Warning));
        }
        let Some(sowing) = self.preview() else {
            return confirm.map(|confirm| Status::new(confirm, Tone::Plain));
        };
        let tone = match sowing.net() * if Some(sowing.mover()) == self.to_move() { 1 } else { -1 }
        {
            0 if sowing.is_grand_slam() => Tone::Warning,
            0 => Tone::Plain,
            1.. => Tone::Good,
            _ => Tone::Warning,
        };
        let confirm = confirm.filter(|_| self.selected == Some(sowing.origin()));
        Some(Status::new(
            join(&[sentences::preview(&sowing, self.showing.players), confirm.unwrap_or_default()]),
            tone,
        ))
    }
}
