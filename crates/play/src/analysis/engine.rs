//! The engine on the analysis board: its switch, its lines, and trying one out.

use oware_engine::ending::Share;
use oware_rules::{Game, House, Position};
use serde::{Deserialize, Serialize};

use super::{Analysis, Edit};
use crate::{
    Context, say,
    store::{Kind, Save},
    words::chip,
};

/// How many moves of a line are shown, played out and added.
const LINE_LENGTH: usize = 8;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct EngineSwitch {
    is_off: bool,
}

impl Save for EngineSwitch {
    const KEY: &str = "engine";
    const KIND: Kind = Kind::Setting;
}

impl Analysis {
    pub fn is_engine_on(&self, cx: &Context) -> bool {
        !self.is_engine_off && !cx.store.get::<EngineSwitch>().is_off
    }

    /// The worth of the move of this rank, and its line with what each move captures.
    pub fn line(&self, rank: usize) -> Option<(String, String)> {
        let (start, search) = (self.cursor.shown().position(), &self.cursor.search);
        let word = |at: &mut Position, &house: &House| {
            let sowing = at.sow(house).ok()?;
            *at = sowing.next();
            Some(if sowing.captured() > 0 {
                format!("{}+{}", chip(house), sowing.captured())
            } else {
                chip(house)
            })
        };
        let [worth, _] = search.worth(search.variations().get(rank)?, start.turn());
        Some((worth, Vec::from_iter(self.moves_of(rank).iter().scan(start, word)).join(" ")))
    }

    /// What the engine is doing, or has proved.
    pub fn progress(&self, cx: &Context) -> String {
        let (shown, search) = (self.cursor.shown(), &self.cursor.search);
        let (turn, depth) = (shown.position().turn(), search.report.as_ref().map(|it| it.depth));
        let won = |side, plies: u8| {
            say!("analysis.won", name = self.players.name(side), n = plies.div_ceil(2))
        };
        let key = match (search.result(), depth) {
            _ if shown.is_over() => "analysis.over",
            _ if !self.is_engine_on(cx) => "analysis.off",
            (Some((Share::Win, plies)), _) => return won(turn, plies),
            (Some((Share::Loss, plies)), _) => return won(!turn, plies),
            (Some(_), _) => "analysis.drawn",
            (_, None) => "analysis.starting",
            _ if search.is_thinking() => "analysis.deepening",
            _ => "analysis.depth",
        };
        let chances = say!("analysis.chances", who = self.players.who(turn));
        say!(key, chances = chances, n = depth.unwrap_or(0))
    }

    pub fn can_go_deeper(&self) -> bool {
        self.cursor.search.can_go_on()
    }

    /// The first move of the line that is being tried, and whether there is more of it to play.
    pub fn trial(&self) -> Option<(House, bool)> {
        let (line, played) = self.trial.as_ref()?;
        Some((*line.first()?, *played < line.len()))
    }

    pub fn switch_engine(&mut self, is_on: bool, cx: &mut Context) {
        self.is_engine_off = false;
        cx.store.change(|switch: &mut EngineSwitch| switch.is_off = !is_on);
    }

    pub fn go_deeper(&mut self, _: &mut Context) {
        self.cursor.search.go_on();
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
        let (shown, moves) = (self.cursor.shown(), self.moves_of(rank));
        if !moves.is_empty() {
            let (first, line) = (shown.plies() + 1, shown.followed_by(&moves));
            self.edit(Edit::Add(line.clone()), cx);
            if self.cursor.shown() == line {
                self.cursor.seek(first);
            }
        }
    }

    /// What to lay on each house, best first.
    pub(super) fn notes(&self) -> Vec<(House, String)> {
        let (turn, search) = (self.cursor.shown().position().turn(), &self.cursor.search);
        let note = |it| {
            let [_, brief] = search.worth(it, turn);
            Some((*it.moves.first()?, brief))
        };
        search.variations().into_iter().filter_map(note).collect()
    }

    /// `None` while the engine is to rest. It does during a trial, so that the lines stay put.
    pub(super) fn to_search(&self, cx: &Context) -> Option<Game> {
        let is_wanted = self.is_engine_on(cx) && self.trial.is_none();
        Some(self.cursor.shown()).filter(|it| is_wanted && !it.is_over() && !cx.host.is_hidden())
    }

    pub fn moves_of(&self, rank: usize) -> Vec<House> {
        let variations = self.cursor.search.variations();
        variations.get(rank).iter().flat_map(|it| &it.moves).take(LINE_LENGTH).copied().collect()
    }
}
