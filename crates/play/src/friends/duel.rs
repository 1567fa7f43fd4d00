//! One game by link, as this device knows it.

use oware_rules::{Game, House, Position, Side};
use serde::{Deserialize, Serialize};

use super::Letter;
use crate::{Archived, Match, Mode, Moment, Name, Seats, Stop, matches::Sheet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub(crate) letter: Letter,
    pub(crate) you: Side,
    /// Nothing has been played here yet, so `you` goes only by who sent the link.
    pub(crate) is_guess: bool,
    /// The letter as it was before the player's last actions, until they have been sent.
    pub(crate) unsent: Option<Letter>,
    /// It goes up at each change, so that the later of two copies stands.
    pub(crate) revision: u32,
    /// How often the player has put the friend's copy in the place of one that had parted from it.
    #[serde(default)]
    pub(crate) repairs: u32,
    /// The gists of the letters that were written here and never sent. The browser's history has
    /// their addresses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drafts: Vec<u32>,
    /// It is a rematch, or came by link, so it is a game even before its first move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_arranged: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_flipped: bool,
}

/// What a link is to the game that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrival {
    New,
    Same,
    Old,
    /// The link's ending and the stored one crossed, and only one of them stands.
    Crossed,
    /// After this many moves the link has one house, and the stored game another.
    Differs(usize, House, House),
}

impl Duel {
    /// It waits for a first move, or else for its link to be sent to the friend who opens.
    pub(crate) fn new(id: u32, you: Side, opener: Side, names: [Name; 2]) -> Duel {
        let game = Game::new(Position::opening(opener));
        let letter = Letter { id, game, names, sender: !opener, offers: false, stop: None };
        let unsent = (you != opener).then(|| letter.clone());
        Duel { you, is_guess: false, unsent, is_arranged: false, ..Duel::received(letter) }
    }

    /// For a link whose game has never been seen here.
    pub(crate) fn received(letter: Letter) -> Duel {
        Duel {
            you: !letter.sender,
            letter,
            is_guess: true,
            unsent: None,
            revision: 0,
            repairs: 0,
            drafts: Vec::new(),
            is_arranged: true,
            is_flipped: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.letter.game
    }

    pub fn stop(&self) -> Option<Stop> {
        self.letter.stop
    }

    pub fn you(&self) -> Side {
        self.you
    }

    pub fn name(&self, side: Side) -> Name {
        self.letter.names[side as usize]
    }

    pub fn seats(&self) -> Seats {
        Seats::TWO_PEOPLE.named(&self.sheet())
    }

    /// It opens this game, on any device.
    pub fn hash(&self) -> String {
        self.letter.hash()
    }

    pub fn is_over(&self) -> bool {
        self.letter.is_over()
    }

    /// Whether it has ended in a way that cannot be taken back.
    pub fn is_done(&self) -> bool {
        self.firm().is_over()
    }

    /// Whether there is a game to list, and to resign.
    pub fn has_begun(&self) -> bool {
        self.is_arranged || self.game().plies() > 0 || self.has_link()
    }

    /// Whether the player may only have opened a link that they sent themselves.
    pub fn is_guess(&self) -> bool {
        self.is_guess
    }

    /// Whether the last word is the player's, so that there is a link for the friend.
    pub fn has_link(&self) -> bool {
        self.letter.sender == self.you
    }

    pub fn is_unsent(&self) -> bool {
        self.unsent.is_some()
    }

    pub fn can_take_back(&self) -> bool {
        self.unsent.as_ref().is_some_and(|before| *before != self.letter)
    }

    pub fn is_your_move(&self) -> bool {
        !self.is_over() && self.game().position().turn() == self.you
    }

    /// Who offers to stop, if either does.
    pub fn offer(&self) -> Option<Side> {
        (self.letter.offers && !self.is_over()).then_some(self.letter.sender)
    }

    /// A stop can be offered along with a move.
    pub fn can_offer(&self) -> bool {
        !self.is_over() && !self.is_your_move() && self.offer().is_none() && self.game().plies() > 0
    }

    /// Does something that the friend has to be told of.
    pub(crate) fn write(&mut self, change: impl FnOnce(&mut Letter)) {
        self.unsent.get_or_insert_with(|| self.letter.clone());
        (self.letter.sender, self.letter.offers, self.is_guess) = (self.you, false, false);
        change(&mut self.letter);
        self.drafts.push(self.letter.gist());
    }

    pub(crate) fn mark_sent(&mut self) {
        let sent = self.letter.gist();
        self.drafts.retain(|&it| it != sent);
        self.unsent = None;
    }

    pub(crate) fn change_sides(&mut self) {
        if !self.is_unsent() {
            (self.you, self.is_guess) = (!self.you, false);
            // The friend may now send any of them.
            self.drafts.clear();
        }
    }

    /// Takes from a link whatever is news. No link takes a move away, or changes one.
    pub(crate) fn hear(&mut self, new: &Letter) -> Arrival {
        let ours = &self.letter.clone();
        let (firm, gist) = (self.firm(), new.gist());
        if self.drafts.contains(&gist) && gist != firm.gist() {
            return if gist == ours.gist() { Arrival::Same } else { Arrival::Old };
        } else if firm.is_over() && new.is_over() && new.stop != firm.stop {
            if new.precedence() < firm.precedence() {
                self.adopt(new.clone());
            }
            return Arrival::Crossed;
        }
        let mut pairs = new.game.moves().zip(ours.game.moves()).enumerate();
        let resigns = new.stop == Some(Stop::Resigned(!self.you));
        if let Some((plies, (theirs, stored))) = pairs.find(|(_, (new, old))| new != old) {
            // Copies that have parted can take no more moves, so this is the way to end them.
            if resigns && !self.is_done() {
                (self.letter.stop, self.letter.sender, self.unsent) = (new.stop, new.sender, None);
                return Arrival::New;
            }
            return Arrival::Differs(plies, theirs, stored);
        }
        let gained = new.game.plies() as isize - ours.game.plies() as isize;
        // A resignation may cross with a move.
        let is_resignation = resigns && gained >= -1;
        let has_more =
            new.stop.is_some() || new.offers && !ours.offers && new.sender == ours.sender;
        // An ending that has not been sent cannot be known to the friend.
        let is_open = !self.is_done();
        if gained == 0 && (new.stop, new.offers) == (ours.stop, ours.offers) {
            return Arrival::Same;
        } else if !(is_open && (gained > 0 || is_resignation || gained == 0 && has_more)) {
            return Arrival::Old;
        }
        if self.is_guess {
            self.you = !new.sender;
        }
        let mut letter = new.clone();
        if gained < 0 && !self.is_unsent() && !ours.game.is_over() {
            letter.game.clone_from(&ours.game);
        }
        self.adopt(letter);
        Arrival::New
    }

    /// Each player has the last word on their own name, and neither's is forgotten.
    pub(crate) fn adopt(&mut self, mut letter: Letter) {
        for side in Side::BOTH {
            let (name, known) = (&mut letter.names[side as usize], self.name(side));
            if !known.is_empty() && (name.is_empty() || side == self.you) {
                *name = known;
            }
        }
        (self.letter, self.unsent) = (letter, None);
    }

    /// The letter without whatever can still be taken back.
    fn firm(&self) -> &Letter {
        self.unsent.as_ref().unwrap_or(&self.letter)
    }

    /// Whether another copy is the later. Moves that can still be taken back do not make it so.
    pub(crate) fn is_before(&self, other: &Duel) -> bool {
        let age = |it: &Duel| {
            let plies = if it.is_done() { 0 } else { it.firm().game.plies() };
            (it.is_done(), it.repairs, plies, it.revision)
        };
        age(self) < age(other)
    }

    pub(crate) fn archived(&self, now: Moment, millis: u64) -> Archived {
        let mut played = Match::new(None, self.game().start(), self.letter.id);
        self.game().moves().for_each(|house| played.play(house));
        played.sheet = self.sheet();
        Archived::of(&played, Mode::TwoPlayers, now.day(), millis)
    }

    fn sheet(&self) -> Sheet {
        Sheet {
            stop: self.stop(),
            names: self.letter.names,
            you: Some(self.you),
            ..Sheet::default()
        }
    }
}
