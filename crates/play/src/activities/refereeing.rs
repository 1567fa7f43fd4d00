//! Starts games, and counts them in the history, the campaign and the rating.

use oware_engine::Rung;
use oware_rules::{Position, Side};

use super::Context;
use crate::{
    Archived, Match, Mode, NewGame, Setup, Venue, Verdict,
    matches::{Clock, Terms},
    progress::RatedGames,
};

impl Context<'_> {
    pub fn start(&mut self, new: impl Into<NewGame>) {
        self.begin(new.into());
    }

    fn begin(&mut self, new: NewGame) {
        let (venue, last) = (new.venue(), self.saves.match_at(new.venue()).cloned());
        // The player has not seen the game that another tab has put here.
        if self.changed[venue as usize] && last.as_ref().is_some_and(Match::is_under_way) {
            return;
        }
        let opener = last.as_ref().map_or(Side::South, Match::next_opener);
        let mut fresh = match new {
            NewGame::Usual(setup) => self.set_up(setup, opener),
            NewGame::Against(equal) => Some(Match::against(equal, opener, self.host.random())),
        };
        if let Some(Match { sheet, is_flipped, .. }) = &mut fresh {
            *is_flipped = last.as_ref().is_some_and(|it| it.is_flipped);
            let Terms(controls, names, _) = *self.saves.terms.get();
            sheet.clock = controls[venue as usize].map(Clock::new);
            if venue == Venue::TwoPlayers {
                (sheet.names, sheet.score) = (names, self.match_score(names));
            }
            last.filter(Match::is_at_stake).inspect(|given_up| self.rate(given_up, Verdict::Loss));
            self.saves.matches[venue as usize].update(|saved| *saved = fresh);
        }
    }

    /// `None` if the opponent is locked.
    fn set_up(&mut self, Setup { mode, rung, opener, start }: Setup, due: Side) -> Option<Match> {
        let (last, ladder) = (self.saves.match_at(mode.into()), self.saves.ladder.get());
        let reach = if mode == Mode::Campaign { ladder.reach() } else { Rung::TOP };
        let usual = last.and_then(Match::rung).unwrap_or(ladder.reach()).min(reach);
        let rung = Some(rung.unwrap_or(usual)).filter(|&rung| rung <= reach)?;
        let opener = opener.filter(|_| mode == Mode::Practice).unwrap_or(due);
        let start = start.filter(|_| mode == Mode::Practice).unwrap_or(Position::opening(opener));
        Some(Match::new((mode != Mode::TwoPlayers).then_some(rung), start, self.host.random()))
    }

    /// Changes a venue's game, and counts it if that ends it or forfeits it.
    pub(crate) fn change_match(&mut self, venue: Venue, change: &dyn Fn(&mut Match)) {
        let Some(mut played) = self.saves.match_at(venue).cloned() else { return };
        played.recall_count(self.saves.ladder.get());
        let was_at_stake = played.is_at_stake();
        change(&mut played);
        // The last move has its time too, though no clock runs after it.
        let game = played.game().clone();
        played.sheet.clock.iter_mut().for_each(|clock| clock.follow(&game));
        let forfeit = was_at_stake.then_some(Verdict::Loss);
        if let Some(verdict) = if played.is_rated() { played.verdict() } else { forfeit } {
            self.rate(&played, verdict);
            played.close_rating();
        }
        if played.count() {
            let finished = Archived::of(&played, venue.mode(), self.now.day(), self.host.millis());
            self.saves.history.keep(finished);
        }
        if venue == Venue::Campaign && played.is_over() {
            self.saves.ladder.update(|ladder| ladder.count(&played));
        }
        self.saves.matches[venue as usize].update(|saved| *saved = Some(played));
    }

    fn rate(&mut self, played: &Match, verdict: Verdict) {
        let (millis, against) = (self.host.millis(), played.opposition().unwrap_or(0));
        self.change(|games: &mut RatedGames| games.0.add(millis, played.seed(), against, verdict));
    }
}
