//! Ananse's speed on fixed positions. The browser's benchmark searches the same ones.

use std::io::{self, Write};

use anyhow::{Result, bail};
use oware_engine::{Answer, Engine, Limits, Question, Request};
use oware_rules::Game;

use crate::clock::now;

pub fn run(depth: u8) -> Result<()> {
    let mut out = io::stdout();
    let mut engine = Engine::default();
    let (mut all_nodes, mut all_millis) = (0, 0.0);
    for position in include_str!("../../../tests/bench/positions.txt").lines() {
        // A node limit, however distant, keeps the search from pausing, so its count is exact.
        let limits = Limits { depth: Some(depth), nodes: Some(u32::MAX), ..Limits::default() };
        let question = Question::Play { game: Game::new(position.parse()?), limits, seed: 0 };
        let started = now();
        let Answer::Report(report) = engine.answer(Request { id: 0, question }, &now).answer else {
            bail!("the engine gave no report");
        };
        let millis = now() - started;
        writeln!(
            out,
            "{position}: depth {} in {millis:.0} ms, {} nodes",
            report.depth, report.nodes
        )?;
        (all_nodes, all_millis) = (all_nodes + report.nodes, all_millis + millis);
    }
    let speed = all_nodes as f64 / all_millis * 1e3;
    Ok(writeln!(out, "{all_nodes} nodes in {all_millis:.0} ms: {speed:.0} nodes a second")?)
}
