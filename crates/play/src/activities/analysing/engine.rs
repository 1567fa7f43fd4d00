//! The engine on the analysis board: its switch, its lines, and trying one out.

use oware_engine::ending::Share;
use oware_rules::{Game, House, Position, Sowing};
use serde::{Deserialize, Serialize};

use super::Analysing;
use crate::{
    App, SaveKind,
    activities::{Context, Toll},
    saves::{Merge, Saves, Shelved},
    say,
    study::Edit,
};

/// How many moves of a line are shown, played out and added.
const LINE_LENGTH: usize = 8;
const TOLL_REACH: usize = 6;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct EngineSwitch {
    is_off: bool,
}

impl Merge for EngineSwitch {}

impl Shelved for EngineSwitch {
    const KEY: &'static str = "oware.engine";
    const KIND: SaveKind = SaveKind::Settings;
}

impl Analysing {
    pub fn is_engine_on(&self, app: &App) -> bool {
        self.has_engine(&app.saves)
    }

    /// Present if the engine keeps quiet until it is paid.
    pub fn toll(&self) -> Option<Toll> {
        self.toll
    }

    /// Each legal move's worth and line, best first.
    pub fn lines(&self) -> Vec<(String, Vec<Sowing>)> {
        let (start, search) = (self.analysis.shown().position(), &self.analysis.search);
        let step = |at: &mut Position, &house: &House| {
            let sowing = at.sow(house).ok().filter(|_| !self.tolled.contains(at))?;
            *at = sowing.after();
            Some(sowing)
        };
        let line = |moves: &[House]| moves.iter().take(LINE_LENGTH).scan(start, step).collect();
        let entry = |it| {
            let [worth, _] = search.worth(it, start.turn());
            (worth, line(&it.moves))
        };
        search.variations().into_iter().map(entry).collect()
    }

    /// What the engine is doing, or has proved.
    pub fn progress(&self, app: &App) -> String {
        let (shown, search) = (self.analysis.shown(), &self.analysis.search);
        let (turn, depth) = (shown.position().turn(), search.report.as_ref().map(|it| it.depth));
        let won = |side, plies: u8| {
            say!("analysis.won", name = self.seats.name(side), n = plies.div_ceil(2))
        };
        let key = match (search.result(), depth) {
            _ if shown.is_over() => "analysis.over",
            _ if !self.is_engine_on(app) => "analysis.off",
            _ if self.toll.is_some() => "analysis.waiting",
            (Some((Share::Win, plies)), _) => return won(turn, plies),
            (Some((Share::Loss, plies)), _) => return won(!turn, plies),
            (Some(_), _) => "analysis.drawn",
            (_, None) => "analysis.starting",
            _ if search.is_thinking() => "analysis.deepening",
            _ => "analysis.depth",
        };
        let chances = say!("analysis.chances", who = self.seats.who(turn));
        say!(key, chances = chances, n = depth.unwrap_or(0))
    }

    pub fn can_go_deeper(&self) -> bool {
        self.analysis.search.can_go_on()
    }

    /// The first move of the line that is being tried, and whether there is more of it to play.
    pub fn trial(&self) -> Option<(House, bool)> {
        let (line, played) = self.trial.as_ref()?;
        Some((*line.first()?, *played < line.len()))
    }

    pub fn switch_engine(&mut self, is_on: bool, cx: &mut Context) {
        self.engine = None;
        cx.change(|switch: &mut EngineSwitch| switch.is_off = !is_on);
    }

    pub fn go_deeper(&mut self, _: &mut Context) {
        self.analysis.search.go_on();
    }

    pub fn spend_hint(&mut self, cx: &mut Context) {
        self.owed(cx).inspect(|&(position, _)| cx.pay_toll(position));
    }

    /// Starts to play out the line of this rank, without adding it. `None` stops.
    pub fn try_line(&mut self, rank: Option<usize>) {
        self.trial = rank.map(|rank| (self.moves_of(rank), 1)).filter(|it| !it.0.is_empty());
    }

    pub fn play_on(&mut self, _: &mut Context) {
        if let Some((line, played)) = &mut self.trial {
            *played = line.len().min(*played + 1);
        }
    }

    /// The board goes to its first move.
    pub fn add_line(&mut self, rank: usize, cx: &mut Context) {
        let (mut line, moves) = (self.analysis.shown(), self.moves_of(rank));
        if !moves.is_empty() {
            let first = line.plies() + 1;
            moves.into_iter().for_each(|house| _ = line.play(house));
            self.edit(Edit::Add(line.clone()), cx);
            if self.analysis.shown() == line {
                self.analysis.seek(first);
            }
        }
    }

    pub(super) fn has_engine(&self, saves: &Saves) -> bool {
        self.engine.unwrap_or(!saves.shelved::<EngineSwitch>().is_off)
    }

    /// The toll, and the position that it is for. Trying each house of a rated game in turn would
    /// tell as much as a hint, so that game's toll reaches a few moves on.
    pub(super) fn owed(&self, cx: &Context) -> Option<(Position, Toll)> {
        let (shown, at) = (self.analysis.shown(), |position| Some((position, cx.toll(position)?)));
        let behind = shown.sowings().iter().rev().take(TOLL_REACH).map(Sowing::before);
        let owed = at(shown.position()).or_else(|| behind.filter_map(at).find(|it| it.1.forfeits));
        owed.filter(|_| self.has_engine(cx.saves))
    }

    /// What to lay on each house, best first.
    pub(super) fn notes(&self) -> Vec<(House, String)> {
        let (turn, search) = (self.analysis.shown().position().turn(), &self.analysis.search);
        let note = |it| {
            let [_, brief] = search.worth(it, turn);
            Some((*it.moves.first()?, brief))
        };
        search.variations().into_iter().filter_map(note).collect()
    }

    /// `None` while the engine is to rest. It does during a trial, so that the lines stay put.
    pub(super) fn to_search(&self, cx: &Context) -> Option<Game> {
        let is_wanted = self.has_engine(cx.saves) && self.toll.is_none() && self.trial.is_none();
        Some(self.analysis.shown()).filter(|it| is_wanted && !it.is_over() && !cx.host.is_hidden())
    }

    fn moves_of(&self, rank: usize) -> Vec<House> {
        self.lines().get(rank).iter().flat_map(|it| &it.1).map(Sowing::origin).collect()
    }
}
