//! Answers requests a slice at a time, so that a worker can read its messages in between.

use std::cell::LazyCell;

use oware_rules::Game;

use crate::{
    Answer, Data, Hint, Limits, Opponent, Progress, Question, Reply, Request, Rung, Thought,
    ananse::{Ananse, Purpose},
    ending::{proved_move, settle},
    guide::suggest,
    prove,
    puzzle::daily,
    thought::PROOF_NODES,
};

/// With the worker's own delays, Ananse answers in about a second.
pub const ANANSE_LIMITS: Limits = Limits { varied_plies: 10, ..Limits::millis(900) };
/// However slow the device, a hint looks further ahead than the Master's nine plies.
const HINT_LIMITS: Limits = Limits { least_depth: 14, ..Limits::millis(900) };
const SLICE_MILLIS: f64 = 30.0;

#[derive(Default)]
pub struct Engine {
    /// It is made on first use, by when the weights have come.
    ananse: LazyCell<Ananse>,
    request: Option<Request>,
    thought: Option<Thought>,
}

impl Engine {
    /// Drops whatever it was doing. `None` leaves it idle.
    pub fn submit(&mut self, request: Option<Request>) {
        (self.request, self.thought) = (request, None);
    }

    pub fn is_busy(&self) -> bool {
        self.request.is_some()
    }

    /// The file that must be supplied before any work on the request.
    pub fn lacks(&self) -> Option<Data> {
        Data::needed_for(&self.request.as_ref()?.question).filter(|data| data.is_missing())
    }

    /// Works for one slice, and returns the reply if that finished it. `clock` is in milliseconds.
    pub fn work(&mut self, clock: &dyn Fn() -> f64) -> Option<Reply> {
        let request = self.request.take()?;
        let answer = match &self.thought {
            Some(_) => self.think(&request.question, clock),
            None => self.begin(&request.question, clock()),
        };
        let Some(answer) = answer else {
            self.request = Some(request);
            return None;
        };
        Some(Reply { id: request.id, answer })
    }

    /// Works on one request to its end.
    pub fn answer(&mut self, request: Request, clock: &dyn Fn() -> f64) -> Reply {
        self.submit(Some(request));
        loop {
            if let Some(reply) = self.work(clock) {
                return reply;
            }
        }
    }

    /// Answers what is quick, and sets Ananse thinking about the rest.
    fn begin(&mut self, question: &Question, now: f64) -> Option<Answer> {
        let ananse = &mut self.ananse;
        let mut play =
            |game: &Game, limits, seed: u32| Thought::play(ananse, game, limits, seed.into(), now);
        self.thought = Some(match question {
            Question::Move { game, opponent: Opponent::Rung(Rung::ANANSE), seed } => {
                play(game, ANANSE_LIMITS, *seed)
            }
            Question::Move { game, opponent, seed } => {
                let house = opponent.choose(game, (*seed).into());
                return Some(house.map_or(Answer::Nothing, Answer::Move));
            }
            Question::Play { game, limits, seed } => play(game, *limits, *seed),
            // Asked again with only more time, it deepens what it has.
            Question::Compare { game, limits }
                if limits.millis.map(Limits::millis) == Some(*limits)
                    && ananse.is_comparing(game) =>
            {
                let thought = Thought::carry_on(*limits, now);
                if ananse.is_settled() {
                    return Some(Answer::Report(thought.report(ananse)));
                }
                thought
            }
            Question::Compare { game, limits } => {
                Thought::new(ananse, game, Purpose::Compare, *limits, now)
            }
            Question::Hint(game) => match prove(game, PROOF_NODES) {
                Some(proof) => {
                    return Some(Answer::Hint(Hint { house: proof.house(), proof: Some(proof) }));
                }
                None => Thought::new(ananse, game, Purpose::Play, HINT_LIMITS, now),
            },
            Question::Suggest(game) => {
                return Some(suggest(game).map_or(Answer::Nothing, Answer::Move));
            }
            Question::Finish(game) => {
                return Some(proved_move(game).map_or(Answer::Nothing, Answer::Move));
            }
            Question::Daily(day) => {
                return Some(daily(*day).map_or(Answer::Nothing, Answer::Puzzle));
            }
            Question::Pick(wish) => {
                return Some(wish.pick().map_or(Answer::Nothing, Answer::Graded));
            }
            Question::Solve(puzzle, game) => return Some(Answer::Line(puzzle.best_line(game))),
            Question::Coach(task) => return Some(Answer::Finding(task.run(ananse))),
            Question::Prove(game, houses) => {
                let proofs = houses.iter().filter_map(|&it| Some((it, settle(game, it)?)));
                return Some(Answer::Proofs(proofs.collect()));
            }
        });
        None
    }

    fn think(&mut self, question: &Question, clock: &dyn Fn() -> f64) -> Option<Answer> {
        let thought = self.thought.as_ref()?;
        // Pausing shifts what a search visits, so one that counts nodes is never paused.
        let counts_nodes = matches!(
            question,
            Question::Play { limits, .. } | Question::Compare { limits, .. } if limits.nodes.is_some()
        );
        let slice_end = clock() + SLICE_MILLIS;
        loop {
            match thought.work(&mut self.ananse, clock, &|now| now >= slice_end && !counts_nodes) {
                Progress::Paused => return None,
                Progress::Deeper => {}
                Progress::Done => break,
            }
        }
        let report = thought.report(&self.ananse);
        Some(match (question, report.best()) {
            (Question::Play { .. } | Question::Compare { .. }, _) => Answer::Report(report),
            (Question::Hint(_), Some(house)) => Answer::Hint(Hint { house, proof: None }),
            (_, Some(house)) => Answer::Move(house),
            (_, None) => Answer::Nothing,
        })
    }
}
