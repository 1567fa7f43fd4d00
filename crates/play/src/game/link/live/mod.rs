//! A game with a friend, live. Each seat posts its copy of the game to relays, and takes from the
//! other's what could be true. `docs/live.md` has the design.

mod hearing;
mod invitation;
mod line;
mod report;
mod status;
mod table;
mod timing;

use std::collections::BTreeMap;

pub use invitation::{Invitation, Key, Keys};
use line::Line;
pub use line::{Connection, Orders, Post, Signal};
use oware_rules::{House, Rules, Side};
pub use report::Reaction;
use report::Report;
pub(super) use table::Table;

use super::LinkGames;
use crate::{
    Activity, Context, Route, Venue,
    board::{Board, Name, Player, Players, Seated, Showing, Status, Stop},
    game::{Terms, Timed, matches::Match},
};

pub struct Live {
    /// `None` for a game that is still to be made.
    pub invitation: Option<Invitation>,
    /// The seat that its link carries.
    carried: Option<Keys>,
    /// `None` until the player has agreed to connect.
    table: Option<Table>,
    /// It is stored only if the player has a seat.
    pub played: Match,
    /// The latest report of each seat, and of each who asks for one, with its stamp.
    heard: BTreeMap<Key, (u64, Report)>,
    line: Line,
    has_parted: bool,
    /// An offer to stop waits to go with the player's move.
    will_offer: bool,
    /// The latest reaction to show, with its side and its count.
    pub reaction: Option<(Side, u32, Reaction)>,
}

impl Live {
    /// A new game, in which the player opens.
    pub fn start(rules: Rules) -> Live {
        Live {
            invitation: None,
            carried: None,
            table: None,
            played: Match::by_link(0, Name::NONE, rules),
            heard: BTreeMap::new(),
            line: Line::default(),
            has_parted: false,
            will_offer: false,
            reaction: None,
        }
    }

    /// `None` if the link was cut short or altered.
    pub fn at(packed: &str) -> Option<Live> {
        let (invitation, carried) = Invitation::unpack(packed)?;
        let blank = Live::start(invitation.rules);
        Some(Live { invitation: Some(invitation), carried, ..blank })
    }

    /// Whether the player has agreed to it on some earlier visit.
    pub fn is_known(&self, cx: &Context) -> bool {
        self.stored(cx).is_some()
    }

    pub fn has_agreed(&self) -> bool {
        self.table.is_some()
    }

    pub fn is_carrying_a_seat(&self) -> bool {
        self.carried.is_some()
    }

    /// The player agrees to connect. The keys and the secret are new, and used only if needed.
    pub fn agree(&mut self, keys: Keys, secret: Key, cx: &mut Context) {
        if self.has_agreed() {
            return;
        }
        let (name, terms) = (cx.store.get::<LinkGames>().name, cx.store.get::<Terms>());
        let (rules, clock) = (terms.rules_of(self.played.game().rules()), terms.clock(Venue::Live));
        let invitation = self.invitation.get_or_insert(Invitation {
            secret,
            host: keys.public,
            name,
            rules,
            clock,
        });
        let mut table = Table::new(invitation.clone(), self.carried.unwrap_or(keys));
        table.is_arriving = self.carried.take().is_some();
        table.revision =
            cx.store.get::<LinkGames>().table(&invitation.host).map_or(0, |it| it.revision);
        LinkGames::keep_table(&mut table, cx);
        cx.host.safeguard();
    }

    /// What the relays are to be asked and told. `None` keeps every socket closed.
    pub fn orders(&self) -> Option<Orders> {
        let table = self.table.as_ref()?;
        Some(Orders {
            secret: table.invitation.secret,
            key: table.keys.private,
            authors: Side::BOTH.into_iter().filter_map(|side| table.key_of(side)).collect(),
            post: self.line.post().filter(|_| table.side().is_some()),
        })
    }

    /// The invitation, once there is a table. Anyone who opens it after the guest watches.
    pub fn route(&self) -> Option<Route> {
        Some(self.table.as_ref()?.invitation.route())
    }

    /// The link that gives the player's seat to another device.
    pub fn seat_route(&self) -> Option<Route> {
        let table = self.table.as_ref().filter(|it| it.side().is_some())?;
        Some(table.invitation.with_seat(Some(table.keys)))
    }

    /// `None` for someone who watches, or has yet to find out.
    pub fn side(&self) -> Option<Side> {
        self.table.as_ref()?.side()
    }

    /// Whether the player has invited, and nobody has joined.
    pub fn awaits_guest(&self) -> bool {
        self.can_act() && self.table.as_ref().is_some_and(|it| it.guest.is_none())
    }

    /// Whether the player has a seat, and this device knows its game.
    fn can_act(&self) -> bool {
        self.table.as_ref().is_some_and(|it| it.side().is_some() && !it.is_arriving)
    }

    pub fn connection(&self) -> Connection {
        self.line.connection()
    }

    /// Whether a relay has taken all that the player has done.
    pub fn is_delivered(&self, cx: &Context) -> bool {
        self.report(cx).is_none_or(|it| self.line.has_delivered(&it))
    }

    /// Posts again what has been refused.
    pub fn retry(&mut self, _: &mut Context) {
        self.line.withdraw();
    }

    pub fn can_offer(&self) -> bool {
        let is_open =
            !self.played.is_over() && self.played.offer().is_none() && !self.awaits_guest();
        is_open && !self.will_offer && self.played.game().plies() > 0
    }

    /// On the player's own turn, it goes with their move.
    pub fn offer_to_stop(&mut self, cx: &mut Context) {
        self.will_offer = (self.will_offer || self.can_offer()) && self.played.awaits_player();
        if self.played.can_offer() && !self.awaits_guest() {
            self.write(cx, &|played| played.link.offers = true);
        }
    }

    /// The player can resign, or agree to the friend's offer.
    pub fn stop(&mut self, stop: Stop, cx: &mut Context) {
        let (played, you) = (&self.played, self.played.you());
        if stop == Stop::Agreed && played.offer() == Some(!you)
            || stop == Stop::Resigned(you) && !played.is_over()
        {
            self.write(cx, &|played| played.stop = Some(stop));
        }
    }

    /// The next game begins once both have asked for it.
    pub fn ask_for_rematch(&mut self, cx: &mut Context) {
        if self.played.is_over() {
            self.change_table(cx, &|table| table.last_round = table.round.saturating_add(1));
        }
    }

    /// Whether a side has asked for a game after this one.
    pub fn wants_rematch(&self, side: Side) -> bool {
        self.table.as_ref().is_some_and(|table| {
            let theirs = || self.report_of(side).map_or(0, |it| it.last_round);
            self.played.is_over()
                && table.round
                    < if table.side() == Some(side) { table.last_round } else { theirs() }
        })
    }

    pub fn react(&mut self, reaction: Reaction, cx: &mut Context) {
        let Some((table, you)) = self.table.as_ref().zip(self.side()) else { return };
        let count = table.reaction.map_or(1, |it| it.0.saturating_add(1));
        self.change_table(cx, &|table| table.reaction = Some((count, reaction)));
        self.reaction = Some((you, count, reaction));
    }

    pub fn is_muted(&self) -> bool {
        self.table.as_ref().is_some_and(|it| it.is_muted)
    }

    pub fn mute(&mut self, is_muted: bool, cx: &mut Context) {
        self.change_table(cx, &|table| table.is_muted = is_muted);
    }

    /// The player's own, here and in later games.
    pub fn name(&mut self, name: Name, cx: &mut Context) {
        cx.store.change(|games: &mut LinkGames| games.name = name);
        self.side().inspect(|&you| self.change(cx, &|played| played.rename(you, name)));
    }

    /// The address at which the same game goes on by link.
    pub fn carry_on_by_link(&mut self, cx: &mut Context) -> Option<Route> {
        self.side()?;
        self.change(cx, &Match::mark_unsent);
        Some(self.played.route())
    }

    /// Takes an invitation that nobody has taken up off the player's list.
    pub fn withdraw(&mut self, cx: &mut Context) {
        if self.awaits_guest() {
            self.change_table(cx, &|table| table.is_withdrawn = true);
        }
    }

    /// Does something that the friend has to be told of. It stands at once.
    fn write(&mut self, cx: &mut Context, change: &dyn Fn(&mut Match)) {
        if self.can_act() {
            self.change(cx, &|played| {
                played.write(change);
                played.mark_sent();
            });
        }
    }

    fn change(&mut self, cx: &mut Context, change: &dyn Fn(&mut Match)) {
        let before = self.played.clone();
        change(&mut self.played);
        if self.played != before && self.side().is_some() {
            LinkGames::keep(&mut self.played, Some(&before), cx);
        }
    }

    fn change_table(&mut self, cx: &mut Context, change: &dyn Fn(&mut Table)) {
        if let Some(table) = &mut self.table {
            change(table);
            LinkGames::keep_table(table, cx);
        }
    }
}

impl Seated for Live {
    fn showing(&self, cx: &Context) -> Option<Showing> {
        let mut showing = self.has_agreed().then(|| self.played.showing(cx))?;
        if !self.can_act() {
            showing.players = Players(showing.players.names().map(Player::Away));
        }
        Some(showing)
    }

    fn status(&self, cx: &Context, board: &Board) -> Status {
        self.words(cx, board)
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        let (you, played) = (self.played.you(), &self.played);
        let left = self.time_left(you, cx);
        if played.awaits_player() && played.game().preview(house).is_ok() && left != Some(0) {
            self.write(cx, &|played| {
                played
                    .clock
                    .iter_mut()
                    .zip(left)
                    .for_each(|(clock, left)| clock.run_down_to(you, left));
                played.play(house);
            });
            let moved = self.played.time_left(you).map(|left| (cx.host.millis(), left));
            self.change_table(cx, &|table| {
                table.moved = [table.moved[1], moved.unwrap_or_default()]
            });
            if self.will_offer {
                self.offer_to_stop(cx);
            }
        }
    }

    fn flip(&mut self, cx: &mut Context) {
        self.change(cx, &|played| played.is_flipped = !played.is_flipped);
    }
}

impl Activity for Live {
    fn enter(&mut self, cx: &mut Context) {
        self.load(cx);
        self.change_table(cx, &|table| (table.is_by_link, table.is_withdrawn) = (false, false));
        self.change(cx, &Match::mark_sent);
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        self.stored(cx).is_some_and(|(table, played)| {
            self.table.as_ref() != Some(&table) || played.is_some_and(|it| it != self.played)
        })
    }

    fn settle(&mut self, cx: &mut Context) {
        self.load(cx);
        self.take_reports(cx);
        if let Some(text) = self.report(cx) {
            self.line.send(text, cx.host.millis());
        }
    }
}
