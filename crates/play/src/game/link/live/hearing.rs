//! What the reports that have arrived come to: who is seated, and which game is on the board.

use std::cmp::Reverse;

use oware_rules::Side;

use super::{
    Key, Live, Signal, Table,
    report::{Report, Sheet, Trust},
};
use crate::{
    Context,
    board::Name,
    game::{LinkGames, clock::Clock, matches::Match},
};

/// Reports from keys with no seat are kept up to this many, in case the host seats one.
const MOST_HEARD: usize = 8;

impl Live {
    pub fn hear(&mut self, signal: Signal, cx: &mut Context) {
        let Some(table) = &self.table else { return };
        self.line.hear(&signal, &table.keys.public);
        match signal {
            Signal::Heard { author, stamp, text, .. } => {
                let has_room = self.heard.len() < MOST_HEARD || table.side_of(&author).is_some();
                let report = serde_json::from_str::<Report>(&text).ok();
                let Some(report) = report.filter(|it| it.from == author && has_room) else {
                    return;
                };
                // A stamp is only some device's date, so even an earlier report is looked at once.
                let later = self.heard.insert(author, (stamp, report)).filter(|it| it.0 > stamp);
                if let Some(later) = later {
                    self.take_reports(cx);
                    self.heard.insert(author, later);
                }
            }
            Signal::CaughtUp => self.call_time(cx),
            Signal::Lost => self.rest_friends_clock(cx),
            _ => {}
        }
    }

    /// Whether the friend's copy has moves of the player's that this one lacks. That can happen if
    /// they have played on two devices at once.
    pub fn has_parted(&self) -> bool {
        self.has_parted && self.line.is_open()
    }

    pub fn take_theirs(&mut self, cx: &mut Context) {
        let (friend, round) = (!self.played.you(), self.table.as_ref().map_or(0, |it| it.round));
        if let Some(sheet) = self.sheet_of(friend, round).filter(|_| self.has_parted()) {
            self.change(cx, &|played| {
                played.start_again();
                played.take(&sheet, friend, Trust::Wholly);
            });
        }
    }

    /// The table, and the game on its board if the player has a seat.
    pub(super) fn stored(&self, cx: &Context) -> Option<(Table, Option<Match>)> {
        let games = cx.store.get::<LinkGames>();
        // Someone who has only watched may come back with a seat.
        let table = games
            .table(&self.invitation.as_ref()?.host)
            .filter(|it| it.side().is_some() || self.carried.is_none())?;
        Some((table.clone(), table.side().and(games.get(table.id(table.round)).cloned())))
    }

    pub(super) fn load(&mut self, cx: &Context) {
        let (table, played) = self.stored(cx).unzip();
        self.table = table;
        played.flatten().into_iter().for_each(|played| self.played = played);
    }

    /// The text of the player's own, if they have a seat.
    pub(super) fn report(&self, cx: &Context) -> Option<String> {
        let (table, games) = (self.table.as_ref()?, cx.store.get::<LinkGames>());
        let sheet = |round| Some(Sheet::of(games.get(table.id(round))?, round));
        let report = Report {
            from: table.keys.public,
            guest: table.guest,
            name: self.played.players[table.side()?].name(),
            last_round: table.last_round,
            reaction: table.reaction,
            sheets: (table.round.saturating_sub(1)..=table.round).filter_map(sheet).collect(),
        };
        serde_json::to_string(&report).ok()
    }

    /// A side's latest, unless it is about a game with someone else.
    pub(super) fn report_of(&self, side: Side) -> Option<&Report> {
        let table = self.table.as_ref()?;
        let (_, report) = self.heard.get(&table.key_of(side)?)?;
        Some(report).filter(|it| it.guest.is_none() || it.guest == table.guest)
    }

    fn sheet_of(&self, side: Side, round: u32) -> Option<Sheet> {
        self.report_of(side)?.sheet(round).cloned()
    }

    pub(super) fn take_reports(&mut self, cx: &mut Context) {
        self.seat_guest(cx);
        if self.line.is_open() {
            self.change_table(cx, &|table| table.is_arriving = false);
        }
        let Some(you) = self.side() else { return self.watch(cx) };
        if let Some(own) = self.report_of(you).cloned() {
            self.change_table(cx, &|table| {
                table.round = table.round.max(own.round());
                table.last_round = table.last_round.max(own.last_round);
                table.reaction =
                    [own.reaction, table.reaction].into_iter().flatten().max_by_key(|it| it.0);
            });
        }
        self.take_games(you, cx);
        if Side::BOTH.into_iter().all(|side| self.wants_rematch(side)) {
            self.change_table(cx, &|table| table.round += 1);
            self.will_offer = false;
            self.take_games(you, cx);
        }
        let seen = self.table.as_ref().map_or(0, |it| it.reactions_seen);
        if let Some((count, reaction)) =
            self.report_of(!you).and_then(|it| it.reaction).filter(|it| it.0 > seen)
        {
            self.change_table(cx, &|table| table.reactions_seen = count);
            self.reaction =
                Some((!you, count, reaction)).filter(|_| !self.is_muted()).or(self.reaction);
        }
    }

    /// The host's word decides. Until it comes, the seat is the first asker's, so that a guest can
    /// move while the host is away.
    fn seat_guest(&mut self, cx: &mut Context) {
        let Some(table) = &self.table else { return };
        let (host, is_host) = (table.invitation.host, table.side() == Some(Side::South));
        let askers =
            self.heard.iter().filter(|(key, (_, it))| it.guest == Some(**key) && **key != host);
        let first = askers.min_by_key(|(_, it)| it.0).map(|(key, _)| *key);
        let guess =
            first.or((!is_host).then_some(table.keys.public)).filter(|_| self.line.is_open());
        // Two of the host's devices may seat different guests. Both keep the game that is further on.
        let rank = |guest: Key, sheet: Option<&Sheet>| {
            (sheet.map(|it| (it.round, it.letter().map(|it| it.game.plies()))), Reverse(guest))
        };
        let word = self.heard.get(&host).and_then(|(_, report)| {
            let (guest, Some(ours)) = (report.guest?, table.guest.filter(|_| is_host)) else {
                return report.guest;
            };
            let is_better = || {
                rank(guest, report.sheets.last())
                    > rank(ours, Some(&Sheet::of(&self.played, table.round)))
            };
            (guest != ours && is_better()).then_some(guest)
        });
        let (old, guest) = (table.guest, word.or(table.guest).or(guess));
        if is_host && old.is_some() && old != guest {
            self.change(cx, &Match::start_again);
        }
        self.change_table(cx, &|table| table.guest = guest);
    }

    /// The game before, whose end may be in dispute, and then the one on the board.
    fn take_games(&mut self, you: Side, cx: &mut Context) {
        let Some(table) = self.table.clone() else { return };
        let (now, mut before) = (cx.host.millis(), None::<Match>);
        let has_waited = |has_moved_since: bool| {
            let (then, left) = table.moved[usize::from(!has_moved_since)];
            now.checked_sub(then).is_none_or(|it| it >= left.into())
        };
        for round in table.round.saturating_sub(1)..=table.round {
            let (stored, own) = (
                cx.store.get::<LinkGames>().get(table.id(round)).cloned(),
                self.sheet_of(you, round),
            );
            if round < table.round && stored.is_none() && own.is_none() {
                continue;
            }
            let guests =
                if you == Side::North { cx.store.get::<LinkGames>().name } else { Name::NONE };
            let names =
                before.as_ref().map_or([table.invitation.name, guests], |it| it.players.names());
            let mut played = stored.clone().unwrap_or_else(|| table.fresh(round, names));
            // It may first have come here by link.
            played.seat(you, played.players.names());
            played.clock = played.clock.take().or(table.invitation.clock.map(Clock::new));
            if let Some(own) = own {
                played.score = own.score;
                played.take(&own, you, Trust::Wholly);
            }
            let theirs = self.sheet_of(!you, round);
            self.has_parted =
                theirs.is_some_and(|it| played.take(&it, !you, Trust::ForOneSide(&has_waited)));
            played.score =
                before.filter(Match::is_over).map_or(played.score, |it| it.score_with_result());
            if round == table.round {
                self.take_names(&mut played, |side| side != you || stored.is_none());
            }
            if stored.as_ref() != Some(&played) {
                LinkGames::keep(&mut played, stored.as_ref(), cx);
            }
            before = Some(played);
        }
        before.into_iter().for_each(|played| self.played = played);
    }

    fn take_names(&self, played: &mut Match, is_wanted: impl Fn(Side) -> bool) {
        for side in Side::BOTH.into_iter().filter(|&it| is_wanted(it)) {
            self.report_of(side).inspect(|it| played.rename(side, it.name));
        }
    }

    /// A watcher starts from the moves that both players tell of, and then believes each of their own.
    fn watch(&mut self, cx: &mut Context) {
        let rounds = Side::BOTH.into_iter().filter_map(|side| Some(self.report_of(side)?.round()));
        let round = rounds.min().unwrap_or(0);
        self.change_table(cx, &|table| table.round = round);
        let Some(table) = &self.table else { return };
        let mut played = table.fresh(round, [table.invitation.name, Name::NONE]);
        let sheets = Side::BOTH.map(|side| self.sheet_of(side, round));
        if let [Some(souths), Some(norths)] = &sheets {
            played.score = souths.score;
            played.take(&souths.shared_with(norths), Side::South, Trust::Wholly);
        }
        // An offer has to be heard before its acceptance.
        for side in [Side::South, Side::North, Side::South] {
            sheets[side as usize]
                .iter()
                .for_each(|it| _ = played.take(it, side, Trust::ForOneSide(&|_| true)));
        }
        self.take_names(&mut played, |_| true);
        (played.is_flipped, self.has_parted) = (self.played.is_flipped, false);
        self.played = played;
    }
}

impl Match {
    fn start_again(&mut self) {
        self.set_game(self.game().until(0), None, &[]);
        (self.link.offers, self.link.repairs) = (false, self.link.repairs.saturating_add(1));
    }
}
