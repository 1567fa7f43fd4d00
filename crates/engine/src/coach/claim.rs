//! Everything that can be said of a move. A claim is true of the board or it is not made, and
//! `play` only puts it into words.

use oware_rules::{BySide, House, Outcome, Side, Sowing};

use super::Trend;

/// A fact about one move, from the position that it is played in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub house: House,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    IsForced,
    Feeds,
    Slams,
    Captures(Capture),
    /// It leaves the other side no seeds, so the mover plays again.
    GoesAgain(Capture),
    /// In Nam-nam it makes no four, and its last seed falls here.
    EndsIn(House),
    /// In Nam-nam it makes no four, and this is the reply that gains most.
    Lets(Capture),
    /// These moves follow it if each side goes for the most seeds, and the mover then gets the
    /// first number in all and the other side the second.
    Leads(Vec<House>, [u8; 2]),
    TakesNothing,
    /// No seed leaves home.
    Waits,
    /// This many seeds fall in the other row. If it is forced, no move would have kept them all.
    Crosses {
        seeds: u8,
        is_forced: bool,
    },
    /// It ends the game for its mover, this side.
    Ends(Side, Outcome),
    GoesOn,
    /// These houses could be captured if the mover had another turn.
    Threatens(Vec<House>),

    /// No reply captures. It may itself.
    IsSafe(Option<Capture>),
    /// No reply captures, as one would after any of these other moves.
    IsSaferThan(Vec<House>),
    /// No reply captures, though this one was threatened.
    Defends(Capture, Defence),
    /// No reply captures, though this one would if the mover did nothing. It is put as a question.
    Faces(Capture),
    /// The biggest capture in reply, what those houses held, and whether it goes right round.
    Exposes {
        reply: Capture,
        held: Vec<u8>,
        laps: bool,
    },
    /// Its own capture, and the biggest in reply.
    Trades(Capture, Capture),
    /// It makes at least as many fours for the other side as for its own, and allows this reply.
    Gives(Capture, Option<Capture>),
    /// The biggest capture in reply, and whether every move allows as much.
    Concedes {
        reply: Capture,
        is_least: bool,
    },
    /// The biggest capture in reply is of this many, as it is after the other move.
    SharesLoss {
        other: House,
        seeds: u8,
    },
    /// This reply by that side ends the game, and the mover does not win.
    LetsEnd(House, Side, Outcome),

    Prepares(Attack),
    /// The reply sets up an attack, and may capture as well.
    Allows(Option<Capture>, Attack),
    /// After this reply, that answer leaves nothing to capture.
    Holds {
        reply: House,
        answer: House,
    },
    /// This reply leaves the mover nothing to capture.
    IsParried(House),
    /// With the best captures for this many turns each, it ends so many seeds up on the other move.
    Outscores {
        other: House,
        turns: u8,
        seeds: u8,
    },

    /// It leaves its own house empty.
    Opens,
    /// A house then holds this many, which is too many to capture.
    Keeps(House, u8),
    /// It adds to a house, which then holds this many and would end in the other.
    Aims {
        house: House,
        seeds: u8,
        landing: House,
    },
    /// It sows this many seeds, and captures nothing.
    Spends(u8),
    /// Each side's waiting moves afterwards, the mover's first.
    Outwaits([u8; 2]),
    /// The same, and it drops this many seeds in the mover's own row.
    Spreads(u8, [u8; 2]),
    /// In games at the player's level, this usually follows it.
    Tends(Trend),
    /// This seldom does.
    Averts(Trend),
    /// In the engine's line it is followed by these moves, and then this capture.
    Foresees(Vec<House>, Capture),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    pub house: House,
    pub mover: Side,
    /// The house that its last seed falls in.
    pub landing: House,
    /// In the order of their letters.
    pub from: Vec<House>,
    pub seeds: u8,
    /// In Nam-nam, the seeds that it makes for the other side.
    pub given: u8,
    /// In Nam-nam, it takes the last seeds or gives them away.
    pub is_last: bool,
}

/// A move after which every answer loses seeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    pub house: House,
    /// The houses that it could capture at once, if any.
    pub threats: Vec<House>,
    /// The best answer, what that captures, and whether it is the only one.
    pub answer: House,
    pub taken: Option<Capture>,
    pub is_forced: bool,
    pub capture: Capture,
}

/// How a threat is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    /// The house that it would end in is sown.
    Empties,
    /// That house is filled to this many, which is too many to capture.
    Fills(u8),
    /// The attacking house gets more seeds, and ends elsewhere.
    Overfills,
}

impl Fact {
    pub fn of(self, house: House) -> Claim {
        Claim { house, fact: self }
    }

    /// The captures that it speaks of.
    pub fn captures(&self) -> Vec<&Capture> {
        match self {
            Fact::Captures(it)
            | Fact::GoesAgain(it)
            | Fact::Lets(it)
            | Fact::Faces(it)
            | Fact::IsSafe(Some(it))
            | Fact::Foresees(_, it) => vec![it],
            Fact::Exposes { reply, .. } | Fact::Concedes { reply, .. } => vec![reply],
            Fact::Trades(ours, reply) => vec![ours, reply],
            Fact::Gives(ours, reply) => [ours].into_iter().chain(reply).collect(),
            Fact::Prepares(attack) => attack.taken.iter().chain([&attack.capture]).collect(),
            Fact::Allows(first, attack) => {
                first.iter().chain(&attack.taken).chain([&attack.capture]).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Capture {
    /// `None` if no seeds go to either tray.
    pub fn of(sowing: &Sowing) -> Option<Capture> {
        let (mover, gains) = (sowing.mover(), BySide::from_fn(|side| sowing.gain(side)));
        (gains != BySide::default()).then(|| Capture {
            house: sowing.origin(),
            mover,
            landing: sowing.landing(),
            from: in_order(sowing.captures()),
            seeds: gains[mover],
            given: gains[!mover],
            is_last: sowing.before().rules().has_rounds() && sowing.after().in_play() == 0,
        })
    }

    /// What it gains a side, less what it gains the other.
    pub fn net(&self, side: Side) -> i32 {
        (i32::from(self.seeds) - i32::from(self.given)) * if side == self.mover { 1 } else { -1 }
    }
}

pub(super) fn in_order(houses: impl Iterator<Item = House>) -> Vec<House> {
    let all = Vec::from_iter(houses);
    House::all().filter(|it| all.contains(it)).collect()
}
