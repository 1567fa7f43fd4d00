//! A game with a friend, by link.

use oware_rules::{House, Rules, Side};

use super::{Arrival, LinkGames, letter::Letter, live::Table};
use crate::{
    Activity, Context, Route, Venue,
    board::{Board, Name, Seated, Showing, Status, Stop, Tone, playback::Phase},
    game::{Counsel, Terms, matches::Match},
    say,
    words::join,
};

pub struct ByLink {
    /// It is stored once it has changed.
    pub played: Match,
    /// The link that it was opened by.
    link: Option<Letter>,
    /// What that link was to this device, until the player acts.
    pub arrival: Option<Arrival>,
    /// The link has overtaken an ending that was never sent.
    is_revived: bool,
}

impl ByLink {
    /// A new game, in which the player opens.
    pub fn start(rules: Rules) -> ByLink {
        ByLink {
            played: Match::by_link(0, Name::NONE, rules),
            link: None,
            arrival: None,
            is_revived: false,
        }
    }

    /// `None` if the link was cut short or altered.
    pub fn at(packed: &str) -> Option<ByLink> {
        let link = Letter::unpack(packed)?;
        Some(ByLink {
            played: Match::received(&link),
            link: Some(link),
            ..ByLink::start(Rules::Abapa)
        })
    }

    pub fn route(&self) -> Route {
        if self.played.link.revision > 0 {
            self.played.route()
        } else {
            Venue::Link.under(self.played.game().rules()).route()
        }
    }

    /// This link has left the device, so what it says stands.
    pub fn mark_sent(&mut self, link: &Route, cx: &mut Context) {
        if self.played.route() == *link {
            self.change(cx, &Match::mark_sent);
            cx.host.safeguard();
        }
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        self.change(cx, &Match::take_back);
    }

    pub fn offer_to_stop(&mut self, cx: &mut Context) {
        if self.played.can_offer() {
            self.change(cx, &|played| played.write(|it| it.link.offers = true));
        }
    }

    /// The player can resign, or agree to the friend's offer.
    pub fn stop(&mut self, stop: Stop, cx: &mut Context) {
        let (played, you) = (&self.played, self.played.you());
        if stop == Stop::Agreed && played.offer() == Some(!you)
            || stop == Stop::Resigned(you) && !played.is_over()
        {
            self.change(cx, &|played| played.write(|it| it.stop = Some(stop)));
        }
    }

    /// A browser that does not know a game can only guess which side is the player's.
    pub fn change_sides(&mut self, cx: &mut Context) {
        self.change(cx, &Match::change_sides);
    }

    /// Whether the link that was opened has other moves than this game.
    pub fn has_parted(&self) -> bool {
        matches!(self.arrival, Some(Arrival::Differs(..))) && !self.played.is_done()
    }

    /// Puts that link's game in the place of this one.
    pub fn take_theirs(&mut self, cx: &mut Context) {
        if let Some(link) = self.link.clone().filter(|_| self.has_parted()) {
            self.change(cx, &|played| {
                played.take_up(link.clone());
                played.link.repairs = played.link.repairs.saturating_add(1);
            });
        }
    }

    pub fn name(&mut self, side: Side, name: Name, cx: &mut Context) {
        self.change(cx, &|played| played.rename(side, name));
        if side == self.played.you() {
            cx.store.change(|games: &mut LinkGames| games.name = name);
        }
    }

    /// Stores the next game, and returns its address.
    pub fn rematch(&self, cx: &mut Context) -> Route {
        let next = self.played.rematch();
        let next = cx.store.get::<LinkGames>().get(next.seed).cloned().unwrap_or(next);
        cx.store.change(|games: &mut LinkGames| games.put(next.clone()));
        next.route()
    }

    fn change(&mut self, cx: &mut Context, change: &dyn Fn(&mut Match)) {
        let before = self.played.clone();
        change(&mut self.played);
        if self.played != before {
            self.arrival = None;
            LinkGames::keep(&mut self.played, Some(&before), cx);
        }
    }

    /// The way back to the relays, if it began as a live game.
    pub fn way_live(&self, cx: &Context) -> Option<Route> {
        Some(cx.store.get::<LinkGames>().table_of(&self.played)?.invitation.route())
    }

    fn stored(&self, cx: &Context) -> Option<Match> {
        cx.store.get::<LinkGames>().get(self.played.seed).cloned()
    }

    /// What the link was, if the player might not expect it.
    fn warning(&self) -> Option<String> {
        Some(match (self.arrival?, self.played.stop) {
            (Arrival::New, _) if self.is_revived => say!("friend.revived"),
            (Arrival::Old, _) => say!("friend.old"),
            (Arrival::Crossed, Some(Stop::Resigned(side))) => {
                say!("friend.crossed", who = self.played.players.who(side))
            }
            (Arrival::Differs(plies, theirs, ours), _) => {
                say!("friend.differs", n = plies / 2 + 1, theirs = theirs, ours = ours)
            }
            _ => return None,
        })
    }
}

impl Seated for ByLink {
    fn showing(&self, cx: &Context) -> Option<Showing> {
        Some(self.played.showing(cx))
    }

    fn status(&self, cx: &Context, board: &Board) -> Status {
        let (played, players) = (&self.played, self.played.players);
        let mut status = played.status(Counsel::None, None, board, cx);
        match board.phase() {
            Phase::Sowing => return status,
            Phase::Over if played.is_unsent() => {
                status.prompt = join(&[status.prompt, say!("friend.tell")])
            }
            Phase::Thinking => {
                let key = if played.is_unsent() { "friend.send" } else { "friend.wait" };
                status.prompt = say!(key, name = players.name(!played.you()));
            }
            _ => {}
        }
        match self.warning() {
            // It must not make way when the words are short of room.
            Some(warning) => Status::new(join(&[warning, status.prompt]), Tone::Warning),
            None => Status { news: played.offer_in_words().unwrap_or(status.news), ..status },
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        let (you, usual) = (self.played.you(), cx.store.get::<LinkGames>().name);
        if self.played.awaits_player() && self.played.game().preview(house).is_ok() {
            self.change(cx, &|played| {
                played.write(|it| it.play(house));
                if played.players[you].name().is_empty() {
                    played.rename(you, usual);
                }
            });
        }
    }

    fn flip(&mut self, cx: &mut Context) {
        self.change(cx, &|played| played.is_flipped = !played.is_flipped);
    }
}

impl Activity for ByLink {
    fn enter(&mut self, cx: &mut Context) {
        let Some(link) = &self.link else {
            let rules = cx.store.get::<Terms>().rules_of(self.played.game().rules());
            self.played = Match::by_link(cx.host.random(), cx.store.get::<LinkGames>().name, rules);
            return;
        };
        let known = self.stored(cx);
        self.played = known.clone().unwrap_or(self.played.clone());
        self.arrival = Some(if known.is_some() { self.played.hear(link) } else { Arrival::New });
        if Some(&self.played) != known.as_ref() {
            LinkGames::keep(&mut self.played, known.as_ref(), cx);
        }
        if let Some(table) = cx.store.get::<LinkGames>().table_of(&self.played) {
            let mut resting = Table { is_by_link: true, clock_began: None, ..table.clone() };
            LinkGames::keep_table(&mut resting, cx);
        }
        self.is_revived = known.is_some_and(|it| it.is_over()) && !self.played.is_over();
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        self.stored(cx).is_some_and(|stored| stored != self.played)
    }

    fn settle(&mut self, cx: &mut Context) {
        if let Some(stored) = self.stored(cx).filter(|stored| *stored != self.played) {
            (self.played, self.arrival) = (stored, None);
        }
    }
}
