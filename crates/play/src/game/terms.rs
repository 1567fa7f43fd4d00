//! What the next games start with.

use oware_rules::{Game, Rules, Side};
use serde::{Deserialize, Serialize};

use super::{Scores, TimeControl, clock::Clock};
use crate::{
    Context, Mode, Venue,
    board::{Name, Player, Players},
    store::{Kind, Save},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    /// The set that the player last chose, and whether Nam-nam goes on to twelve houses.
    pub rules: Rules,
    is_full: bool,
    /// For each of [`Venue::BOARDS`].
    clocks: [Option<TimeControl>; 4],
    live_clock: Option<TimeControl>,
    /// Two players' names.
    pub names: [Name; 2],
    pub is_face_to_face: bool,
    /// Who opens a practice game. `None` alternates.
    pub opener: Option<Side>,
    /// Where a visit opens.
    pub last: Venue,
    /// The player has been told that this browser may clear the saves.
    pub is_warned: bool,
}

impl Save for Terms {
    const KEY: &str = "terms";
    const KIND: Kind = Kind::Setting;

    fn keep_local(&mut self, here: &Terms) {
        (self.last, self.is_warned) = (here.last, here.is_warned);
    }
}

impl Terms {
    /// The rules of the next game in a set.
    pub fn rules_of(&self, set: Rules) -> Rules {
        if set.has_rounds() { Rules::NamNam { is_full: self.is_full } } else { set }
    }

    /// A game that has not begun takes it too.
    pub fn choose_goal(is_full: bool, cx: &mut Context) {
        cx.store.change(|terms: &mut Terms| terms.is_full = is_full);
        for mode in Mode::boards().filter(|it| it.rules.has_rounds()) {
            cx.change_match(mode, &|played| {
                let start = played.game().start();
                if !played.is_under_way() && !played.is_over() && start.is_opening() {
                    played.timeline = Game::new(start.under(Rules::NamNam { is_full })).into();
                }
            });
        }
    }

    /// The campaign has none.
    pub fn clock(&self, venue: Venue) -> Option<TimeControl> {
        match venue {
            Venue::Campaign => None,
            Venue::Live => self.live_clock,
            _ => *self.clocks.get(venue as usize)?,
        }
    }

    /// A game that has not begun takes it too.
    pub fn choose_clock(venue: Venue, control: Option<TimeControl>, cx: &mut Context) {
        cx.store.change(|it: &mut Terms| {
            *it.clocks.get_mut(venue as usize).unwrap_or(&mut it.live_clock) = control
        });
        let control = cx.store.get::<Terms>().clock(venue);
        for mode in Mode::boards().filter(|it| it.venue == venue) {
            cx.change_match(mode, &|played| {
                if !played.is_under_way() && !played.is_over() {
                    played.clock = control.map(Clock::new);
                }
            });
        }
    }

    /// A game under way goes on between the two who are now named.
    pub fn name_player(side: Side, name: Name, cx: &mut Context) {
        cx.store.change(|terms: &mut Terms| terms.names[side as usize] = name);
        let terms = cx.store.get::<Terms>();
        let (players, score) = (terms.players(), Scores::take_seats(terms.rules, cx));
        cx.change_match(Venue::TwoPlayers.under(terms.rules), &|played| {
            if !played.is_over() {
                (played.players, played.score) = (players, score);
            }
        });
    }

    /// The two people at this device.
    pub fn players(&self) -> Players {
        Players(self.names.map(Player::Here))
    }
}
