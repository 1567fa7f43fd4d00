//! The ladder's measured strength, from the table that `oware ladder` generates.

use oware_engine::Rung;

const RESULTS: &str = include_str!("../../../../assets/ladder.tsv");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    /// Its share of the points against the rung below, or against greedy for the first.
    pub percent: u32,
    pub games: u32,
}

impl Strength {
    pub fn of(rung: Rung) -> Option<Strength> {
        let mut steps = RESULTS.lines().filter_map(|line| line.strip_prefix("step\t"));
        let cells: Vec<&str> = steps.nth(usize::from(rung.number()) - 1)?.split('\t').collect();
        let [_, _, wins, draws, losses, ..] = cells[..] else { return None };
        let [wins, draws, losses] = [wins, draws, losses].map(|count| count.parse::<u32>().ok());
        let games = wins? + draws? + losses?;
        let percent = (100 * wins? + 50 * draws? + games / 2).checked_div(games)?;
        Some(Strength { percent, games })
    }
}
