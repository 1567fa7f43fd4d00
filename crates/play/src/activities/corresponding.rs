//! A game with a friend, by link.

use oware_rules::{House, Side};

use super::{Context, Controller, Seated};
use crate::{
    App, Name, Seats, Stop,
    friends::{Arrival, Duel, Friends, Letter},
    playback::Phase,
    say,
    table::{Showing, Status, Table, Tone},
    words::{finish, join},
};

pub struct Corresponding {
    /// It is stored once it has changed.
    duel: Duel,
    /// The link that it was opened by.
    link: Option<Letter>,
    arrival: Option<Arrival>,
    /// The link has overtaken an ending that was never sent.
    is_revived: bool,
}

impl Corresponding {
    /// A new game, in which the player opens.
    pub fn start() -> Corresponding {
        let duel = Duel::new(0, Side::South, Side::South, Default::default());
        Corresponding { duel, link: None, arrival: None, is_revived: false }
    }

    /// `None` if the link was cut short or altered.
    pub fn at(hash: &str) -> Option<Corresponding> {
        let link = Letter::read(hash)?;
        let duel = Duel::received(link.clone());
        Some(Corresponding { duel, link: Some(link), arrival: None, is_revived: false })
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// What the link was to this device, until the player acts.
    pub fn arrival(&self) -> Option<Arrival> {
        self.arrival
    }

    /// `None` until there is a game to come back to.
    pub fn address(&self) -> Option<String> {
        (self.duel.revision > 0).then(|| self.duel.hash())
    }

    /// The link has left the device, so what it says stands.
    pub fn mark_sent(&mut self, hash: &str, cx: &mut Context) {
        if self.duel.hash() == hash {
            self.change(cx, &Duel::mark_sent);
            cx.host.safeguard();
        }
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        self.change(cx, &|duel| {
            if duel.can_take_back()
                && let Some(before) = duel.unsent.take()
            {
                duel.letter = Letter { names: duel.letter.names, ..before };
            }
        });
    }

    pub fn offer_to_stop(&mut self, cx: &mut Context) {
        self.change(cx, &|duel| {
            if duel.can_offer() {
                duel.write(|letter| letter.offers = true);
            }
        });
    }

    /// The player can resign, or agree to the friend's offer.
    pub fn stop(&mut self, stop: Stop, cx: &mut Context) {
        self.change(cx, &|duel| {
            let agrees = stop == Stop::Agreed && duel.offer() == Some(!duel.you);
            if agrees || stop == Stop::Resigned(duel.you) && !duel.is_over() {
                duel.write(|letter| letter.stop = Some(stop));
            }
        });
    }

    /// A browser that does not know a game can only guess which side is the player's.
    pub fn change_sides(&mut self, cx: &mut Context) {
        self.change(cx, &Duel::change_sides);
    }

    /// Whether the link that was opened has other moves than this game.
    pub fn has_parted(&self) -> bool {
        matches!(self.arrival, Some(Arrival::Differs(..))) && !self.duel.is_done()
    }

    /// Puts that link's game in the place of this one.
    pub fn take_theirs(&mut self, cx: &mut Context) {
        if let Some(link) = self.link.clone().filter(|_| self.has_parted()) {
            self.change(cx, &|duel| {
                duel.adopt(link.clone());
                duel.repairs = duel.repairs.saturating_add(1);
            });
        }
    }

    pub fn name(&mut self, side: Side, name: Name, cx: &mut Context) {
        self.change(cx, &|duel| {
            let letters = [&mut duel.letter].into_iter().chain(&mut duel.unsent);
            letters.for_each(|letter| letter.names[side as usize] = name);
        });
        if side == self.duel.you {
            cx.change(|friends: &mut Friends| friends.name = name);
        }
    }

    /// Stores the next game, which the other side opens, and returns its address. Both players
    /// come to the same one.
    pub fn rematch(&self, cx: &mut Context) -> String {
        let Letter { id, ref game, names, .. } = self.duel.letter;
        let mut new = Duel::new(id.wrapping_add(1), self.duel.you, !game.start().turn(), names);
        (new.revision, new.is_arranged) = (1, true);
        let known = cx.saves.shelved::<Friends>().get(new.letter.id).cloned();
        let duel = known.unwrap_or(new);
        cx.change(|friends: &mut Friends| friends.put(duel.clone()));
        duel.hash()
    }

    fn change(&mut self, cx: &mut Context, change: &dyn Fn(&mut Duel)) {
        let before = self.duel.clone();
        change(&mut self.duel);
        if self.duel != before {
            self.arrival = None;
            self.store(&before, cx);
        }
    }

    /// The history has the game once its ending cannot be taken back.
    fn store(&mut self, before: &Duel, cx: &mut Context) {
        self.duel.revision = self.duel.revision.saturating_add(1);
        cx.change(|friends: &mut Friends| friends.put(self.duel.clone()));
        let result = |it: &Duel| (it.is_done(), it.you, it.letter.clone());
        if (before.is_over() || self.duel.is_done()) && result(before) != result(&self.duel) {
            let finished = self.duel.archived(cx.now, cx.host.millis());
            cx.read_history();
            if self.duel.is_done() {
                cx.saves.history.keep(finished);
            } else {
                cx.saves.history.remove(&[finished]);
            }
        }
    }

    fn stored(&self, cx: &Context) -> Option<Duel> {
        cx.saves.shelved::<Friends>().get(self.duel.letter.id).cloned()
    }

    fn news(&self) -> Option<String> {
        let friend = self.duel.seats().name(!self.duel.you);
        Some(match self.arrival {
            Some(Arrival::New) if self.is_revived => say!("friend.revived"),
            Some(Arrival::Old) => say!("friend.old"),
            Some(Arrival::Crossed) => {
                let Some(Stop::Resigned(side)) = self.duel.stop() else { return None };
                say!("friend.crossed", who = self.duel.seats().who(side))
            }
            Some(Arrival::Differs(plies, theirs, ours)) => {
                say!("friend.differs", n = plies / 2 + 1, theirs = theirs, ours = ours)
            }
            _ if self.duel.offer() == Some(self.duel.you) => say!("friend.you-offer"),
            _ if self.duel.offer().is_some() => {
                let score = Stop::Agreed.outcome(self.duel.game()).score;
                let (ours, theirs) = (score[self.duel.you], score[!self.duel.you]);
                say!("friend.offers", name = friend, ours = ours, theirs = theirs)
            }
            _ if self.duel.game().plies() == 0 => say!("friend.honest"),
            _ => return None,
        })
    }
}

impl Seated for Corresponding {
    fn showing(&self, app: &App) -> Option<Showing> {
        let showing = Showing::new(self.duel.game().clone(), self.duel.seats()).under(app.aids());
        Some(Showing { facing: app.facing(showing.seats), ..showing }.stopped(self.duel.stop()))
    }

    fn status(&self, _: &App, table: &Table) -> Status {
        let (duel, seats) = (&self.duel, self.duel.seats());
        let mut status = duel
            .stop()
            .map_or_else(|| table.status(None), |it| finish::status(duel.game(), it, seats));
        let name = seats.name(!duel.you);
        match table.phase() {
            Phase::Sowing => return status,
            Phase::Over if duel.is_unsent() => {
                status.prompt = join(&[status.prompt, say!("friend.tell")])
            }
            Phase::Thinking => {
                status.prompt =
                    say!(if duel.is_unsent() { "friend.send" } else { "friend.wait" }, name = name);
            }
            _ => {}
        }
        // A warning must not make way when the words are short of room.
        match (self.news(), self.arrival) {
            (Some(news), Some(it))
                if self.is_revived
                    || matches!(it, Arrival::Old | Arrival::Crossed | Arrival::Differs(..)) =>
            {
                Status::new(join(&[news, status.prompt]), Tone::Warning)
            }
            (news, _) => Status { news: news.unwrap_or(status.news), ..status },
        }
    }

    fn sow(&mut self, house: House, cx: &mut Context) {
        let name = cx.saves.shelved::<Friends>().name;
        self.change(cx, &|duel| {
            if duel.is_your_move() && duel.game().preview(house).is_ok() {
                duel.write(|letter| _ = letter.game.play(house));
                let own = &mut duel.letter.names[duel.you as usize];
                *own = if own.is_empty() { name } else { *own };
            }
        });
    }
}

impl Controller for Corresponding {
    fn enter(&mut self, cx: &mut Context) {
        cx.saves.fetch::<Friends>(cx.host);
        let Some(link) = self.link.clone() else {
            self.duel.letter.id = cx.host.random();
            self.duel.letter.names[0] = cx.saves.shelved::<Friends>().name;
            return;
        };
        let known = self.stored(cx);
        let arrival = known.clone().map_or(Arrival::New, |known| {
            self.duel = known;
            self.duel.hear(&link)
        });
        let before = known.unwrap_or(Duel::new(link.id, Side::South, Side::South, link.names));
        if self.duel != before {
            self.store(&before, cx);
        }
        (self.arrival, self.is_revived) = (Some(arrival), before.is_over() && !self.duel.is_over());
    }

    fn flipped(&self, _: &Context) -> Option<(Seats, bool)> {
        Some((self.duel.seats(), self.duel.is_flipped))
    }

    fn flip(&mut self, cx: &mut Context) {
        self.change(cx, &|duel| duel.is_flipped = !duel.is_flipped);
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        self.stored(cx).is_some_and(|stored| stored != self.duel)
    }

    fn settle(&mut self, cx: &mut Context) {
        if let Some(stored) = self.stored(cx).filter(|stored| *stored != self.duel) {
            (self.duel, self.arrival) = (stored, None);
        }
    }
}
