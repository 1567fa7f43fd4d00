//! The ladder's measured strength, from the table that `oware ladder` generates.

use oware_engine::Rung;
use oware_rules::Rules;

/// For each of [`Rules::SETS`].
const RESULTS: [&str; 3] = [
    include_str!("../../../../assets/ladder.tsv"),
    include_str!("../../../../assets/ladder-nam-nam.tsv"),
    include_str!("../../../../assets/ladder-ouril.tsv"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// Its share of the points against the rung below, or against greedy for the first.
    pub percent: u32,
    pub games: u32,
}

impl Strength {
    pub fn of(rung: Rung, rules: Rules) -> Option<Strength> {
        let mut steps =
            RESULTS[rules.index()].lines().filter_map(|line| line.strip_prefix("step\t"));
        let cells: Vec<&str> = steps.nth(usize::from(rung.number()) - 1)?.split('\t').collect();
        let [_, _, wins, draws, losses, ..] = cells[..] else { return None };
        let [wins, draws, losses] = [wins, draws, losses].map(|count| count.parse::<u32>().ok());
        let games = wins? + draws? + losses?;
        let percent = (100 * wins? + 50 * draws? + games / 2).checked_div(games)?;
        Some(Strength { percent, games })
    }
}
