//! A lesson's example, a move at a time: what goes wrong, if anything does, and then what works.

use oware_engine::{
    coach::tactics::threats,
    drill::{Drill, after},
};
use oware_rules::{Game, House, Side, Sowing};

use super::Topic;
use crate::{
    Seats, say,
    table::{Showing, Status, Tone},
    words::{deed::deed, drills as words, join},
};

pub(crate) struct Example {
    frames: Vec<(Game, Status)>,
    at: usize,
    /// The right line's first move, which is pointed out on the frame before it.
    answer: Option<(usize, House)>,
}

impl Example {
    pub fn new(topic: Topic, drill: &Drill) -> Example {
        let (start, [wrong, right]) = (&drill.setting, topic.lines());
        let mut frames = vec![(start.clone(), Status::new(topic.words("-idea"), Tone::Plain))];
        // A repetition cannot be seen in one position, so its earlier visits come first.
        let end = right.iter().fold(start.clone(), |game, &house| after(&game, house)).position();
        let visits =
            (0..start.plies()).map(|ply| start.until(ply)).filter(|it| it.position() == end);
        for (visit, key) in visits.zip(["drill.first-time", "drill.second-time"]) {
            frames.push((visit, Status::new(say!(key), Tone::Plain)));
        }
        frames.extend(play_out(start, &wrong, &say!("drill.wrong-way"), Tone::Warning));
        let answer = right.first().map(|&house| (frames.len(), house));
        if let Some((_, house)) = answer {
            let key = if wrong.is_empty() { "drill.the-move" } else { "drill.instead" };
            let news = say!("drill.goal", goal = words::heading(drill));
            frames.push((
                start.clone(),
                Status { news, ..Status::new(say!(key, house = house), Tone::Hint) },
            ));
            frames.extend(play_out(start, &right, &say!("drill.right-way"), Tone::Plain));
        }
        if let Some((end, status)) = frames.last_mut() {
            let news = std::mem::take(&mut status.prompt);
            *status = Status { news, ..Status::new(words::success(drill, end), Tone::Good) };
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
        let ring = if turn == Side::South { "prize" } else { "threatened" };
        let capture = threats(game.position(), turn).first().copied().filter(|_| !game.is_over());
        let taken = capture.iter().flat_map(Sowing::captures).map(|house| (house, ring));
        let rings = hint.map_or(taken.collect(), |(_, house)| vec![(house, "hinted")]);
        Showing { closed: true, stepped: true, rings, ..Showing::new(game, Seats::EXERCISE) }
    }
}

fn play_out(start: &Game, line: &[House], news: &str, tone: Tone) -> Vec<(Game, Status)> {
    let mut game = start.clone();
    let frame = |&house: &House| {
        let mut sentence = deed(&game.play(house).ok()?);
        if tone == Tone::Warning {
            sentence = join(&[sentence, words::ending(&game)]);
        }
        Some((game.clone(), Status { news: news.into(), ..Status::new(sentence, tone) }))
    };
    line.iter().map_while(frame).collect()
}
