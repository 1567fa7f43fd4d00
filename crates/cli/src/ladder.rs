//! Measures the ladder. The game and the docs take their figures from this table.

use std::io::{self, Write};

use anyhow::Result;
use oware_engine::{Opponent, Rung};
use oware_rules::Rules;

use crate::{
    RuleSet,
    arena::{Arena, Tally},
};

pub fn run(games: u32, seed: u64, rules: Rules) -> Result<()> {
    let mut out = io::stdout();
    writeln!(out, "pairing\tplayer\topponent\twins\tdraws\tlosses\tscore\tlow\thigh\telo")?;
    let mut measure = |pairing, player: Rung, opponent: Opponent| -> Result<()> {
        // Ananse's games are slow, and its margin is wide.
        let games = if player == Rung::ANANSE { games.min(400) } else { games };
        let player = Opponent::Rung(player);
        writeln!(io::stderr(), "{player} against {opponent}")?;
        let arena = Arena::between(&player.to_string(), &opponent.to_string(), games, seed);
        let games = Arena { set: RuleSet { rules }, ..arena }.play()?;
        let tally = if player == opponent { Tally::for_opener } else { Tally::for_player }(&games);
        let Tally { wins, draws, losses, score, interval: [low, high] } = tally;
        let [score, low, high] = [score, low, high].map(|share| 100.0 * share);
        write!(out, "{pairing}\t{player}\t{opponent}\t{wins}\t{draws}\t{losses}\t")?;
        Ok(writeln!(out, "{score:.1}\t{low:.1}\t{high:.1}\t{:.0}", tally.elo())?)
    };
    for rung in Rung::all() {
        measure("step", rung, rung.below().map_or(Opponent::Greedy, Opponent::Rung))?;
    }
    for pair in Rung::TITLED.windows(2) {
        measure("title", pair[1], Opponent::Rung(pair[0]))?;
    }
    measure("first-move", Rung::ELDER, Opponent::Rung(Rung::ELDER))
}
