//! How a match stands between two devices: what has been sent, and what a link changes.

use oware_rules::{Game, House, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use super::letter::Letter;
use crate::{
    Route, Venue,
    board::{Name, Player, Players, Stop, sentences},
    game::{clock::Clock, is_default, matches::Match},
    say,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Link {
    /// Who acted last.
    pub(super) sender: Option<Side>,
    /// The sender offers to stop, and let each keep their row.
    pub(super) offers: bool,
    /// The letter as it was before the player's last actions, until they have been sent.
    unsent: Option<Letter>,
    /// Nothing has been played here yet, so the player's side goes only by who sent the link.
    is_guess: bool,
    /// It goes up at each change, so that the later of two copies stands.
    pub(super) revision: u32,
    /// How often the player has put the friend's copy in the place of one that had parted from it.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) repairs: u32,
    /// The gists of the letters that were written here and never sent. The browser's history has
    /// their addresses.
    #[serde(skip_serializing_if = "is_default")]
    drafts: Vec<u32>,
    /// It is a rematch, or came by link, so it is a game even before its first move.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) is_arranged: bool,
}

/// What a link is to the game that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    New,
    Same,
    Old,
    /// The link's ending and the stored one crossed, and only one of them stands.
    Crossed,
    /// After this many moves the link has one house, and the stored game another.
    Differs(usize, House, House),
}

impl Match {
    /// A new game, which the player opens.
    pub(super) fn by_link(id: u32, name: Name, rules: Rules) -> Match {
        let players = Players([Player::Here(name), Player::Away(Name::NONE)]);
        Match::new(Venue::Link, players, Position::START.under(rules), id)
    }

    /// For a link whose game has never been seen here.
    pub(super) fn received(letter: &Letter) -> Match {
        let mut played = Match::by_link(letter.id, Name::NONE, letter.game.rules());
        played.seat(!letter.sender, letter.names);
        played.take_up(letter.clone());
        (played.link.is_guess, played.link.is_arranged) = (true, true);
        played
    }

    /// The next game, which the other side opens. Both players come to the same one.
    pub(super) fn rematch(&self) -> Match {
        let start = Position::opening(!self.game().start().turn()).under(self.game().rules());
        let mut next = Match::new(self.venue, self.players, start, self.seed.wrapping_add(1));
        (next.clock, next.score) = (self.time_control().map(Clock::new), self.score_with_result());
        next.link.unsent = (start.turn() != self.you()).then(|| next.letter());
        (next.link.revision, next.link.is_arranged) = (1, true);
        next
    }

    pub fn you(&self) -> Side {
        self.players.you().unwrap_or(Side::South)
    }

    /// It opens this game, on any device.
    pub fn route(&self) -> Route {
        Route::Friend(self.letter().pack())
    }

    /// Whether it has ended in a way that cannot be taken back.
    pub fn is_done(&self) -> bool {
        self.link.unsent.as_ref().map_or(self.is_over(), Letter::is_over)
    }

    /// Whether there is a game to list, and to resign.
    pub fn has_begun(&self) -> bool {
        self.link.is_arranged || self.game().plies() > 0 || self.has_link()
    }

    /// Whether the player may only have opened a link that they sent themselves.
    pub fn is_guess(&self) -> bool {
        self.link.is_guess
    }

    /// Who it is from, until the player has done anything in it.
    pub fn invitation(&self) -> Option<String> {
        let name = self.players[!self.you()].name();
        (self.is_guess() && !self.is_over())
            .then(|| sentences::invitation(name, self.game().rules()))
    }

    /// Whether the last word is the player's, so that there is a link for the friend.
    pub fn has_link(&self) -> bool {
        self.sender() == self.you()
    }

    pub fn is_unsent(&self) -> bool {
        self.link.unsent.is_some()
    }

    pub fn can_take_back(&self) -> bool {
        self.link.unsent.as_ref().is_some_and(|before| before.gist() != self.letter().gist())
    }

    pub fn waits_for_you(&self) -> bool {
        self.awaits_player() || self.is_unsent()
    }

    /// Who offers to stop, if either does.
    pub fn offer(&self) -> Option<Side> {
        (self.link.offers && !self.is_over()).then_some(self.sender())
    }

    /// A stop can be offered along with a move.
    pub fn can_offer(&self) -> bool {
        !self.is_over()
            && !self.awaits_player()
            && self.offer().is_none()
            && self.game().plies() > 0
    }

    /// What the offer would come to, if one stands.
    pub(super) fn offer_in_words(&self) -> Option<String> {
        let (you, score) = (self.players.you()?, Stop::Agreed.outcome(self.game()).score);
        let key = if self.offer()? == you { "friend.you-offer" } else { "friend.offers" };
        Some(say!(key, name = self.players.name(!you), ours = score[you], theirs = score[!you]))
    }

    /// Both names, the player's first.
    pub fn title(&self) -> String {
        if self.players.you().is_none() {
            let [south, north] = Side::BOTH.map(|side| self.players.name(side));
            return say!("games.pair", south = south, north = north);
        }
        let (you, friend) = (self.players[self.you()].name(), self.players.name(!self.you()));
        say!(
            if you.is_empty() { "friend.with" } else { "friend.pair" },
            you = &*you,
            friend = friend
        )
    }

    /// A line for a list.
    pub fn standing(&self) -> String {
        let key = match (self.is_unsent(), self.awaits_player()) {
            (true, _) => "friend.to-send",
            (_, true) => "friend.yours",
            _ => "friend.theirs",
        };
        let standing = say!(key, moves = say!("count.moves", n = self.game().plies()));
        match self.game().rules() {
            Rules::Abapa => standing,
            rules => say!("games.more", details = standing, more = rules.name()),
        }
    }

    /// Does something that the friend has to be told of.
    pub(super) fn write(&mut self, change: impl FnOnce(&mut Match)) {
        self.link.unsent = Some(self.firm());
        (self.link.sender, self.link.offers, self.link.is_guess) = (Some(self.you()), false, false);
        change(self);
        self.link.drafts.push(self.letter().gist());
    }

    pub(super) fn mark_sent(&mut self) {
        let sent = self.letter().gist();
        self.link.drafts.retain(|&it| it != sent);
        self.link.unsent = None;
    }

    /// The player's last word is to go by link after all. It can no longer be taken back.
    pub(super) fn mark_unsent(&mut self) {
        self.link.unsent = (self.has_link() && self.game().plies() > 0).then(|| self.letter());
    }

    pub(super) fn take_back(&mut self) {
        if self.can_take_back() {
            self.take_up(Letter { names: self.players.names(), ..self.firm() });
        }
    }

    pub(super) fn change_sides(&mut self) {
        if !self.is_unsent() {
            self.seat(!self.you(), self.players.names());
            // The friend may now send any of the drafts.
            (self.link.is_guess, self.link.drafts) = (false, Vec::new());
        }
    }

    pub(super) fn rename(&mut self, side: Side, name: Name) {
        let player = if self.players[side].is_here() { Player::Here } else { Player::Away };
        self.players[side] = player(name);
    }

    /// Takes from a link whatever is news. No link takes a move away, or changes one.
    pub(super) fn hear(&mut self, new: &Letter) -> Arrival {
        let (ours, firm, gist) = (self.letter(), self.firm(), new.gist());
        if new.game.rules() != ours.game.rules() {
            return Arrival::Old;
        } else if self.link.drafts.contains(&gist) && gist != firm.gist() {
            return if gist == ours.gist() { Arrival::Same } else { Arrival::Old };
        } else if firm.is_over() && new.is_over() && new.stop != firm.stop {
            if new.precedence() < firm.precedence() {
                self.take_up(new.clone());
            }
            return Arrival::Crossed;
        }
        let parting =
            new.game.moves().zip(ours.game.moves()).enumerate().find(|(_, (new, old))| new != old);
        let resigns = new.stop == Some(Stop::Resigned(!self.you()));
        if let Some((plies, (theirs, stored))) = parting {
            if !resigns || self.is_done() {
                return Arrival::Differs(plies, theirs, stored);
            }
            self.take_up(Letter { game: firm.game, ..new.clone() });
            return Arrival::New;
        }
        let gained = new.game.plies() as isize - ours.game.plies() as isize;
        // A resignation may cross with the player's turn.
        let is_resignation = resigns
            && ours
                .game
                .sowings()
                .iter()
                .skip(new.game.plies() + 1)
                .all(|it| it.mover() == self.you() && new.game.position().turn() == self.you());
        let has_more =
            new.stop.is_some() || new.offers && !ours.offers && new.sender == ours.sender;
        if gained == 0 && (new.stop, new.offers) == (ours.stop, ours.offers) {
            return Arrival::Same;
        } else if self.is_done() || !(gained > 0 || is_resignation || gained == 0 && has_more) {
            return Arrival::Old;
        }
        if self.is_guess() {
            self.seat(!new.sender, ours.names);
        }
        let game = if gained < 0 && !self.is_unsent() { ours.game } else { new.game.clone() };
        self.take_up(Letter { game, ..new.clone() });
        Arrival::New
    }

    /// Each player has the last word on their own name, and neither's is forgotten.
    pub(super) fn take_up(&mut self, Letter { game, mut names, sender, offers, stop, .. }: Letter) {
        for side in Side::BOTH {
            let (name, known) = (&mut names[side as usize], self.players[side].name());
            if !known.is_empty() && (name.is_empty() || side == self.you()) {
                *name = known;
            }
        }
        self.seat(self.you(), names);
        let times = self.times().to_vec();
        self.set_game(game, stop, &times);
        (self.link.sender, self.link.offers, self.link.unsent) = (Some(sender), offers, None);
    }

    /// The mover's milliseconds after each move, if there is a clock.
    pub(super) fn times(&self) -> &[u32] {
        self.clock.as_ref().map_or(&[], Clock::times)
    }

    pub(super) fn set_game(&mut self, game: Game, stop: Option<Stop>, times: &[u32]) {
        if let Some(clock) = &mut self.clock {
            clock.follow(&game, times);
            if let Some(Stop::OutOfTime(side)) = stop {
                clock.run_down_to(side, 0);
            }
        }
        (self.timeline, self.stop) = (game.into(), stop);
    }

    /// Whether another copy is the later. Moves that can still be taken back do not make it so.
    pub(super) fn is_before(&self, other: &Match) -> bool {
        let age = |it: &Match| {
            let firm = it.link.unsent.as_ref().map_or(it.game(), |it| &it.game);
            (
                it.is_done(),
                it.link.repairs,
                if it.is_done() { 0 } else { firm.plies() },
                it.link.revision,
            )
        };
        age(self) < age(other)
    }

    pub(super) fn seat(&mut self, you: Side, names: [Name; 2]) {
        let player = |side: Side| {
            (if side == you { Player::Here } else { Player::Away })(names[side as usize])
        };
        self.players = Players(Side::BOTH.map(player));
    }

    /// Before anyone has acted, it is as if the side that does not open had.
    fn sender(&self) -> Side {
        self.link.sender.unwrap_or(!self.game().start().turn())
    }

    pub(super) fn letter(&self) -> Letter {
        let (game, names) = (self.game().clone(), self.players.names());
        Letter {
            id: self.seed,
            game,
            names,
            sender: self.sender(),
            offers: self.link.offers,
            stop: self.stop,
        }
    }

    /// The letter without whatever can still be taken back.
    fn firm(&self) -> Letter {
        self.link.unsent.clone().unwrap_or_else(|| self.letter())
    }
}
