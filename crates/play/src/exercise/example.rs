//! A lesson's example, a move at a time: what goes wrong, if anything does, and then what works.

use oware_engine::{coach::tactics::threats, puzzle::Puzzle};
use oware_rules::{Game, House, Side, Sowing};

use super::{narration::narration, sentences};
use crate::{
    board::{Players, Ring, Showing, Status, Tone},
    route::Topic,
    say,
    words::join,
};

pub struct Example {
    frames: Vec<(Game, Status)>,
    at: usize,
    /// The right line's first move, which is pointed out on the frame before it.
    answer: Option<(usize, House)>,
}

impl Example {
    pub fn new(topic: Topic, puzzle: &Puzzle) -> Example {
        let (start, [wrong, right]) = (&puzzle.setting, topic.lines());
        let mut frames = vec![(start.clone(), Status::new(topic.words("-idea"), Tone::Plain))];
        // A repetition cannot be seen in one position, so its earlier visits come first.
        let end = start.followed_by(&right).position();
        let visits =
            (0..start.plies()).map(|ply| start.until(ply)).filter(|it| it.position() == end);
        for (visit, key) in visits.zip(["exercise.first-time", "exercise.second-time"]) {
            let round = start.plies() + 1 - visit.plies();
            frames.push((visit, Status::new(say!(key, n = round), Tone::Plain)));
        }
        if let (Topic::Opening, Some(last)) = (topic, start.moves().nth_back(1)) {
            frames[0].1.news = say!("example.just-sown", house = last);
        }
        frames.extend(play_out(topic, start, &wrong, Tone::Warning));
        let answer = right.first().map(|&house| (frames.len(), house));
        if let Some((_, house)) = answer {
            let key = if wrong.is_empty() { "exercise.the-move" } else { "exercise.instead" };
            let news = say!("exercise.goal", goal = sentences::heading(puzzle));
            frames.push((
                start.clone(),
                Status { news, ..Status::new(say!(key, house = house), Tone::Hint) },
            ));
            frames.extend(play_out(topic, start, &right, Tone::Plain));
        }
        if let Some((end, status)) = frames.last_mut() {
            let news = std::mem::take(&mut status.prompt);
            *status = Status { news, ..Status::new(sentences::success(puzzle, end), Tone::Good) };
        }
        Example { frames, at: 0, answer }
    }

    /// The frame on show, and the last.
    pub fn place(&self) -> (usize, usize) {
        (self.at, self.frames.len() - 1)
    }

    pub fn step(&mut self, by: isize) {
        self.at = self.at.saturating_add_signed(by).min(self.frames.len() - 1);
    }

    pub fn status(&self) -> Status {
        self.frames[self.at].1.clone()
    }

    /// It rings what the side to move could take.
    pub fn showing(&self) -> Showing {
        let game = self.frames[self.at].0.clone();
        let (turn, hint) = (game.position().turn(), self.answer.filter(|it| it.0 == self.at));
        let ring = if turn == Side::South { Ring::Prize } else { Ring::Threatened };
        let capture = threats(game.position(), turn).first().copied().filter(|_| !game.is_over());
        let taken = capture.iter().flat_map(Sowing::captures).map(|house| (house, ring));
        let rings = hint.map_or(taken.collect(), |(_, house)| vec![(house, Ring::Hinted)]);
        Showing {
            closed: true,
            stepped: true,
            rings,
            ..Showing::new(game, Players::exercise(Side::South))
        }
    }
}

fn play_out(topic: Topic, start: &Game, line: &[House], tone: Tone) -> Vec<(Game, Status)> {
    let end = start.followed_by(line);
    let is_wrong = tone == Tone::Warning;
    let frame = |ply| {
        let game = end.until(ply + 1);
        let mut sentence = narration(topic, &game, is_wrong);
        if is_wrong {
            sentence = join(&[sentence, sentences::ending(&game)]);
        }
        let news = (is_wrong && ply == start.plies()).then(|| say!("exercise.wrong-way"));
        (game, Status { news: news.unwrap_or_default(), ..Status::new(sentence, tone) })
    };
    (start.plies()..end.plies()).map(frame).collect()
}
