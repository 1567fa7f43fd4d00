//! What one seat tells the other: its whole copy of the game. And how much of that is believed.

use oware_rules::{Game, Side, Sowing};
use serde::{Deserialize, Serialize};

use super::{Key, timing::timed_side};
use crate::{
    board::{Name, Stop},
    game::{link::letter::Letter, matches::Match},
    say,
};

/// One report takes the place of the last, so any that arrives is enough.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Report {
    /// It is sealed inside too, so that nobody can sign another's report as their own.
    pub from: Key,
    pub guest: Option<Key>,
    pub name: Name,
    pub last_round: u32,
    pub reaction: Option<(u32, Reaction)>,
    /// The game before this one, whose end the friend may have missed, and then this one.
    pub sheets: Vec<Sheet>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Sheet {
    pub round: u32,
    letter: String,
    times: Vec<u32>,
    pub score: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Oops,
    OneMoment,
    Thanks,
    GoodGame,
}

/// How far a sheet's author is believed.
pub(super) enum Trust<'a> {
    /// It is the player's own, or the player has chosen to take it.
    Wholly,
    /// For their own moves. The test is whether the other side can have run out of time, and is
    /// told if that side has moved since.
    ForOneSide(&'a dyn Fn(bool) -> bool),
}

impl Reaction {
    pub const ALL: [Reaction; 6] = [
        Reaction::Hello,
        Reaction::WellPlayed,
        Reaction::Oops,
        Reaction::OneMoment,
        Reaction::Thanks,
        Reaction::GoodGame,
    ];

    pub fn text(self) -> String {
        let keys = [
            "react.hello",
            "react.well-played",
            "react.oops",
            "react.one-moment",
            "react.thanks",
            "react.good-game",
        ];
        say!(keys[self as usize])
    }
}

impl Report {
    pub fn sheet(&self, round: u32) -> Option<&Sheet> {
        self.sheets.iter().find(|it| it.round == round)
    }

    /// The round that it has come to.
    pub fn round(&self) -> u32 {
        self.sheets.last().map_or(0, |it| it.round)
    }
}

impl Sheet {
    /// The friend's latest moves are left out, so that hearing one is no cause to write.
    pub fn of(played: &Match, round: u32) -> Sheet {
        let (you, letter) = (played.you(), played.letter());
        let own =
            letter.game.sowings().iter().rposition(|it| it.mover() == you).map_or(0, |it| it + 1);
        let plies = if played.is_over() { letter.game.plies() } else { own };
        let (game, offers) = (letter.game.until(plies), played.offer() == Some(you));
        Sheet {
            round,
            letter: Letter { game, sender: you, offers, names: Default::default(), ..letter }
                .pack(),
            times: played.times().iter().take(plies).copied().collect(),
            score: played.score,
        }
    }

    /// As much of it as another bears out.
    pub fn shared_with(&self, other: &Sheet) -> Sheet {
        let shared = self.letter().zip(other.letter()).map(|(ours, theirs)| {
            let stop = ours.stop.filter(|_| (ours.stop, &ours.game) == (theirs.stop, &theirs.game));
            let game = ours.game.until(common_plies(&ours.game, &theirs.game));
            Letter { game, stop, offers: false, ..ours }.pack()
        });
        Sheet { letter: shared.unwrap_or_default(), ..self.clone() }
    }

    pub fn letter(&self) -> Option<Letter> {
        Letter::unpack(&self.letter)
    }
}

impl Match {
    /// Takes whatever is news in a sheet, and could be true. Taking sheets in any order, or twice,
    /// comes to the same game. Returns whether the two copies have parted.
    pub(super) fn take(&mut self, sheet: &Sheet, author: Side, trust: Trust) -> bool {
        let Some(mut new) = sheet.letter().filter(|it| it.game.start() == self.game().start())
        else {
            return false;
        };
        let common = common_plies(&new.game, self.game());
        let (added, dropped) = (&new.game.sowings()[common..], &self.game().sowings()[common..]);
        let is_all_by = |moves: &[Sowing], side| moves.iter().all(|it| it.mover() == side);
        let is_own = matches!(trust, Trust::Wholly);
        let has_parted =
            !added.is_empty() && (!dropped.is_empty() || !is_own && !is_all_by(added, author));
        let is_sound = match (new.stop, trust) {
            (Some(Stop::Resigned(side)), _) => is_own || side == author || self.stop == new.stop,
            _ if has_parted => false,
            (None, _) => !added.is_empty(),
            (Some(Stop::OutOfTime(side)), _)
                if self.clock.is_none() || timed_side(&new.game) != Some(side) =>
            {
                false
            }
            (Some(Stop::OutOfTime(side)), Trust::ForOneSide(has_waited)) if side != author => {
                is_all_by(dropped, side) && has_waited(!dropped.is_empty())
            }
            (Some(Stop::OutOfTime(side)), _) => {
                dropped.is_empty() || side != author && is_all_by(dropped, side)
            }
            (Some(Stop::Agreed), _) => {
                dropped.is_empty() && (is_own || added.is_empty() && self.offer() == Some(!author))
            }
        };
        if has_parted {
            // Only a resignation gets this far, and it stands at the moves that both have.
            new.game = new.game.until(common);
        }
        if is_sound
            && (!self.is_over() || new.is_over() && new.precedence() < self.letter().precedence())
        {
            let [ours, theirs] = [self.times(), &sheet.times].map(|it| it.iter().copied());
            let times = Vec::from_iter(ours.take(common).chain(theirs.skip(common)));
            self.set_game(new.game.clone(), new.stop, &times);
            let last = new.game.sowings().last().map(Sowing::mover).filter(|_| new.stop.is_none());
            (self.link.sender, self.link.offers) = (last.or(Some(author)), false);
        }
        if new.offers
            && new.game == *self.game()
            && new.game.position().turn() != author
            && !self.is_over()
        {
            (self.link.sender, self.link.offers) = (Some(author), true);
        }
        has_parted && !self.is_over()
    }
}

fn common_plies(one: &Game, other: &Game) -> usize {
    one.moves().zip(other.moves()).take_while(|(one, other)| one == other).count()
}
