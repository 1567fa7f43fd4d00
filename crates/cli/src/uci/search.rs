//! One `go`, from its first `info` to its `bestmove`.

use std::io::{self, Write};

use oware_engine::{
    Opponent, Progress, Report, Rung, Thought,
    ananse::{Ananse, Purpose},
};
use oware_rules::{Game, House, letters};

use super::{go::Go, signals::Signals};
use crate::clock::now;

const MILLIS_BETWEEN_INFOS: f64 = 100.0;

/// Everything is as it stood at the `go`, whatever has been read since.
pub struct Search {
    pub opponent: Opponent,
    pub seed: u64,
    /// How many moves to report on.
    pub lines: usize,
    pub game: Option<Game>,
    pub go: Go,
    pub signals: Signals,
}

impl Search {
    pub fn answer(&self, ananse: &mut Ananse) -> io::Result<()> {
        let mut out = io::stdout();
        for fault in &self.go.faults {
            writeln!(out, "info string error: {fault}")?;
        }
        let line = match &self.game {
            Some(game) if self.opponent == Opponent::Rung(Rung::ANANSE) => {
                self.think(ananse, game)?
            }
            Some(game) => {
                Vec::from_iter(self.opponent.choose_among(game, self.seed, &self.go.houses))
            }
            None => Vec::new(),
        };
        self.signals.wait_for_release();
        match line[..] {
            [] => writeln!(out, "bestmove 0000"),
            [best] => writeln!(out, "bestmove {best}"),
            [best, reply, ..] => writeln!(out, "bestmove {best} ponder {reply}"),
        }
    }

    fn think(&self, ananse: &mut Ananse, game: &Game) -> io::Result<Vec<House>> {
        let started = now();
        let clock = || self.signals.millis_spent(started);
        let Go { limits, ref houses, .. } = self.go;
        let thought = if self.lines > 1 {
            let comparison = Thought::new(ananse, game, Purpose::Compare, limits, 0.0);
            ananse.restrict_to(houses);
            comparison
        } else {
            Thought::play_among(ananse, game, houses, limits, self.seed, 0.0)
        };
        let mut last_info = started;
        while thought.work(ananse, &clock, &|_| self.signals.is_ended()) == Progress::Deeper {
            if now() - last_info > MILLIS_BETWEEN_INFOS {
                last_info = now();
                self.info(&thought.report(ananse), last_info - started)?;
            }
        }
        let report = thought.report(ananse);
        self.info(&report, now() - started)?;
        Ok(report.variations.into_iter().next().map(|best| best.moves).unwrap_or_default())
    }

    /// The best line goes last, because Aualé shows whichever came last.
    fn info(&self, Report { depth, nodes, variations }: &Report, millis: f64) -> io::Result<()> {
        variations.iter().take(self.lines).enumerate().rev().try_for_each(|(index, variation)| {
            let rank = if self.lines > 1 { format!(" multipv {}", index + 1) } else { String::new() };
            let (score, line) = (variation.score, letters(variation.moves.iter().copied()));
            writeln!(
                io::stdout(),
                "info depth {depth}{rank} score cp {} chance {:.1} nodes {nodes} time {millis:.0} pv {line}",
                score.0 * 100 / 256,
                100.0 * score.chance(),
            )
        })
    }
}
