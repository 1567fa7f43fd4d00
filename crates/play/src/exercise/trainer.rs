//! Puzzles at the player's level, one after another.

use oware_engine::{
    Answer, Question,
    coach::Idea,
    puzzle::{Graded, Wish},
};
use oware_rules::Game;
use serde::{Deserialize, Serialize};

use super::{Attempt, Deal, Source, Standing, idea_name, sentences, source::puzzle_status};
use crate::{
    Context, Route,
    board::{Board, Status, Verdict},
    game::{Ratings, rating::Career},
    route::{Choice, Topic},
    say,
    store::{Save, Wreck},
};

/// Puzzles are dealt this far below the player's rating, so that about two in three are solved.
const EASE: u16 = 100;
/// This many first puzzles say what a hint costs.
const EXPLAINED: usize = 5;
/// This many unfinished puzzles keep their moves, and as many endings.
const BOARDS: usize = 16;

/// The trainer's results, and the puzzles and endings that are unfinished, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    tries: Ratings,
    /// Puzzles that were done without counting for the rating.
    seen: Vec<u16>,
    puzzles: Vec<(u16, Attempt)>,
    /// The last one's.
    #[serde(default)]
    idea: Option<Idea>,
    pub(super) endings: Vec<Game>,
}

impl Training {
    pub fn career(cx: &Context) -> Career {
        cx.store.get::<Training>().tries.career(cx)
    }

    pub(super) fn keep_ending(&mut self, game: &Game) {
        self.endings.retain(|old| old.start() != game.start());
        keep(&mut self.endings, Some(game.clone()).filter(|it| it.plies() > 0 && !it.is_over()));
    }

    /// `None` forgets it.
    fn keep_puzzle(&mut self, number: u16, attempt: Option<&Attempt>) {
        self.puzzles.retain(|old| old.0 != number);
        keep(&mut self.puzzles, attempt.map(|it| (number, it.clone())));
    }

    fn done(&self) -> impl Iterator<Item = u16> {
        self.seen.iter().copied().chain(self.tries.ids().filter_map(|id| id.try_into().ok()))
    }
}

fn keep<T>(boards: &mut Vec<T>, board: Option<T>) {
    boards.extend(board);
    boards.drain(..boards.len().saturating_sub(BOARDS));
}

impl Save for Training {
    const KEY: &str = "training";

    /// Merging the boards would bring back those that another tab has finished.
    fn merge(&mut self, other: &Training) {
        self.tries.merge(&other.tries);
        let seen = Vec::from_iter(other.seen.iter().filter(|it| !self.seen.contains(it)));
        self.seen.extend(seen);
    }

    /// It takes up a backup's boards too, if there are none here.
    fn absorb(&mut self, backup: &Training) {
        self.merge(backup);
        if self.puzzles.is_empty() {
            self.puzzles.clone_from(&backup.puzzles);
        }
        if self.endings.is_empty() {
            self.endings.clone_from(&backup.endings);
        }
    }

    fn counts(&self) -> Vec<(&'static str, usize)> {
        vec![("backup.puzzles", self.done().count())]
    }

    fn salvage(wreck: &mut Wreck) -> Training {
        Training {
            idea: None,
            puzzles: wreck.take(),
            tries: Ratings::salvage(wreck),
            endings: wreck.take(),
            seen: Vec::new(),
        }
    }
}

pub(super) struct Trainer {
    choice: Choice,
    puzzle: Option<Graded>,
    /// It had been tried before it was dealt.
    is_old: bool,
}

impl Trainer {
    pub fn new(choice: Choice) -> Trainer {
        Trainer { choice, puzzle: None, is_old: false }
    }

    fn wish(&self, cx: &Context) -> Wish {
        let training = cx.store.get::<Training>();
        let idea = match self.choice {
            Choice::Number(number) => return Wish::Number(number),
            Choice::Idea(idea) => Some(idea),
            Choice::Any => None,
        };
        // Choosing another idea is no way round a puzzle that has yet to count.
        let is_due = |&&(number, _): &&(u16, _)| {
            idea.is_none_or(|it| training.idea == Some(it))
                || !training.done().any(|it| it == number)
        };
        if let Some(&(number, _)) =
            training.puzzles.iter().rfind(is_due).filter(|_| self.puzzle.is_none())
        {
            return Wish::Number(number);
        }
        let seen = training.done().chain(self.puzzle.as_ref().map(|it| it.number)).collect();
        let rating = Training::career(cx).rating.points().saturating_sub(EASE);
        Wish::Near { rating, idea, seen, seed: cx.host.random() }
    }

    /// What is at stake, if the player may not know.
    fn terms(&self, cx: &Context) -> Option<String> {
        let idea = self.puzzle.as_ref()?.idea;
        if matches!(self.choice, Choice::Idea(chosen) if Some(chosen) != idea) {
            return Some(say!("exercise.finish-first"));
        }
        (cx.store.get::<Training>().tries.ids().count() < EXPLAINED && !self.is_old)
            .then(|| say!("exercise.terms"))
    }

    fn outlook(&self, cx: &Context) -> Option<String> {
        let id = self.puzzle.as_ref()?.number.into();
        match cx.store.get::<Training>().tries.verdict(id).filter(|_| !self.is_old) {
            Some(result) => Training::career(cx).change(
                ["exercise.missed", "exercise.hinted", "exercise.rating"][result as usize],
                id,
            ),
            None => Some(say!("exercise.tried-before")),
        }
    }
}

impl Source for Trainer {
    fn deal(&mut self, cx: &mut Context) -> Deal {
        if let Some(left) = &self.puzzle {
            cx.store.change(|training: &mut Training| training.keep_puzzle(left.number, None));
        }
        Deal::Ask(Question::Pick(self.wish(cx)))
    }

    fn hear(&mut self, answer: Answer, cx: &mut Context) -> Deal {
        let (Answer::Graded(graded), training) = (answer, cx.store.get::<Training>()) else {
            // A damaged save may name a puzzle that there is not.
            if let (Wish::Number(lost), None) = (self.wish(cx), self.exit()) {
                cx.store.change(|training: &mut Training| training.keep_puzzle(lost, None));
                return self.deal(cx);
            }
            return Deal::Nothing;
        };
        let is_its = |(number, it): &&(u16, Attempt)| {
            *number == graded.number && it.game.continues(&graded.puzzle.setting)
        };
        let attempt = training
            .puzzles
            .iter()
            .find(is_its)
            .map_or(Attempt::at(graded.puzzle.clone()), |it| it.1.clone());
        self.is_old = training.done().any(|it| it == graded.number);
        self.puzzle = Some(graded);
        attempt.into()
    }

    fn note(&mut self, attempt: &Attempt, cx: &mut Context) {
        let Some(&Graded { number, rating, idea, ref puzzle }) = self.puzzle.as_ref() else {
            return;
        };
        // To look at a link's puzzle is not to take it on.
        if self.exit().is_some() && *attempt == Attempt::at(puzzle.clone()) {
            return;
        }
        let tries = attempt.result().filter(|_| !self.is_old).map(|result| {
            // A draw with an equal costs nothing, so neither does a hint.
            let least =
                if result == Verdict::Draw { Training::career(cx).rating.points() } else { 0 };
            cx.store.get::<Training>().tries.with(number.into(), rating.max(least), result, cx)
        });
        cx.store.change(|training: &mut Training| {
            training.keep_puzzle(number, Some(attempt).filter(|it| !it.has_been_done()));
            training.idea = idea.filter(|_| !attempt.has_been_done());
            tries.inspect(|tries| training.tries.clone_from(tries));
        });
    }

    fn may_skip(&self, attempt: &Attempt) -> bool {
        self.is_old || attempt.result().is_some()
    }

    fn topic(&self) -> Option<Topic> {
        self.puzzle.as_ref()?.idea.map(Topic::Idea)
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Trainer(Choice::Number(self.puzzle.as_ref()?.number)))
    }

    fn exit(&self) -> Option<Route> {
        matches!(self.choice, Choice::Number(_)).then_some(Route::Trainer(Choice::Any))
    }

    /// The idea would be a hint, and the rating half of one.
    fn subtitle(&self, attempt: Option<&Attempt>) -> String {
        let Some(Graded { number, idea, rating, .. }) = &self.puzzle else { return String::new() };
        let puzzle = say!("exercise.puzzle", number = number.to_string());
        match idea.map(idea_name) {
            name if attempt.is_some_and(|it| it.standing() == Standing::Solved) => {
                say!(
                    "exercise.solved-puzzle",
                    idea = name.unwrap_or(puzzle),
                    rating = rating.to_string()
                )
            }
            Some(name) if idea.map(Choice::Idea) == Some(self.choice) => {
                say!("exercise.chosen-puzzle", idea = name, number = number.to_string())
            }
            _ => puzzle,
        }
    }

    fn status(&self, attempt: &Attempt, board: &Board, cx: &Context) -> Status {
        let status = puzzle_status(attempt, board, sentences::task(attempt), &|| {
            self.outlook(cx).unwrap_or_default()
        });
        let terms = self.terms(cx).filter(|_| attempt.tried().is_empty());
        Status { news: terms.unwrap_or(status.news), ..status }
    }
}
