//! Starts games, and counts them in the history, the campaign and the rating.

use oware_engine::Opponent;
use oware_rules::{Position, Side};

use super::{
    Finished, Ratings, Scores, Terms,
    campaign::Campaign,
    clock::Clock,
    history,
    matches::{Guidance, Match},
};
use crate::{
    Context, Mode, Venue,
    board::{Player, Players, Stop, Verdict},
    route::save_id,
};

/// The choices that start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewGame {
    pub mode: Mode,
    /// `None` keeps the venue's last.
    pub opponent: Option<Opponent>,
    /// Where to begin, if not at the usual start. Only practice takes one.
    pub start: Option<Position>,
    /// Only a game against Ata can be.
    pub is_rated: bool,
    pub is_guided: bool,
}

impl NewGame {
    pub fn at(mode: impl Into<Mode>) -> NewGame {
        NewGame {
            mode: mode.into(),
            opponent: None,
            start: None,
            is_rated: false,
            is_guided: false,
        }
    }

    pub fn against(self, opponent: Opponent) -> NewGame {
        NewGame { opponent: Some(opponent), ..self }
    }

    /// The same again, from where that game began. A rated one is at the player's new rating, and the
    /// guide stays until a game is won.
    pub fn after(played: &Match, cx: &Context) -> NewGame {
        let start = Some(played.game().start()).filter(|it| !it.is_opening());
        let opponent = played.is_rated.then(|| Ratings::equal(cx));
        let is_guided = played.guide.is_some() && played.verdict() != Some(Verdict::Win);
        NewGame {
            start,
            opponent,
            is_guided,
            is_rated: played.is_rated,
            ..NewGame::at(played.mode())
        }
    }

    /// It takes the place of the venue's last game. A rated one that is under way is resigned.
    pub fn start(self, cx: &mut Context) {
        let (mode @ Mode { venue, rules }, terms) = (self.mode, cx.store.get::<Terms>());
        let last = cx.match_at(mode);
        let is_under_way = last.as_ref().is_some_and(Match::is_under_way);
        // The player has not seen the game that another tab has put here.
        let is_unseen = is_under_way && cx.store.is_news::<Option<Match>>(&mode.id());
        let Some(players) = self.players(last.as_ref(), cx).filter(|_| !is_unseen) else { return };
        if is_under_way && last.as_ref().is_some_and(|it| it.is_rated) {
            cx.change_match(mode, &|played| played.stop = played.players.you().map(Stop::Resigned));
        }
        let is_practice = venue == Venue::Practice;
        let due = last.as_ref().map_or(Side::South, Match::next_opener);
        let opener = terms.opener.filter(|_| is_practice).unwrap_or(due);
        let start = self.start.filter(|it| is_practice && it.rules().set() == rules);
        let start = start.unwrap_or(Position::opening(opener).under(terms.rules_of(rules)));
        let mut fresh = Match::new(venue, players, start, cx.host.random());
        fresh.is_rated = self.is_rated && venue == Venue::Ata;
        fresh.guide = self.is_guided.then(|| Guidance { is_accepted: true, told: Vec::new() });
        fresh.is_flipped = last.is_some_and(|it| it.is_flipped);
        fresh.clock = terms.clock(venue).map(Clock::new);
        if venue == Venue::TwoPlayers {
            fresh.score = Scores::take_seats(rules, cx);
        }
        cx.store.change_at(&mode.id(), |it| *it = Some(fresh));
    }

    /// `None` if the opponent is not to be had at this venue.
    fn players(self, last: Option<&Match>, cx: &Context) -> Option<Players> {
        let reach = cx.campaign(self.mode.rules).reach();
        let opponent =
            match (self.mode.venue, self.opponent.or(last.and_then(|it| it.players.opponent()))) {
                (Venue::TwoPlayers, _) => return Some(cx.store.get::<Terms>().players()),
                (Venue::Campaign, Some(Opponent::Rung(rung))) if rung > reach => {
                    self.opponent.is_none().then_some(Opponent::Rung(reach))?
                }
                (Venue::Campaign | Venue::Practice, Some(it @ Opponent::Rung(_))) => it,
                (Venue::Campaign | Venue::Practice, None) => Opponent::Rung(reach),
                (Venue::Ata, Some(it @ Opponent::Ata(_))) => it,
                (Venue::Ata, None) => Ratings::equal(cx),
                _ => return None,
            };
        Some(Players::you_and(Player::Computer(opponent), Side::South))
    }
}

impl Context {
    /// Changes a venue's game, and counts it if that ends it. A result is stored before its game, so
    /// that if the page dies in between, the last move is played again.
    pub(crate) fn change_match(&mut self, mode: Mode, change: &dyn Fn(&mut Match)) {
        let Some(mut played) = self.match_at(mode) else { return };
        let was_counted = played.counted.is_some();
        change(&mut played);
        if played.count() {
            history::keep(Finished::of(&played, self), was_counted, &mut self.store);
            if played.is_rated {
                Ratings::count(&played, self);
            }
        }
        if mode.venue == Venue::Campaign && played.is_over() {
            self.store
                .change_at(save_id(mode.rules), |campaign: &mut Campaign| campaign.count(&played));
        }
        self.store.change_at(&mode.id(), |it| *it = Some(played));
    }
}
