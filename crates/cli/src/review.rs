//! The coach's review of each game in a file.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::Args;
use oware_engine::{
    Opponent, Rung,
    ananse::Ananse,
    coach::{Coaching, Idea, Moment},
};
use oware_play::{
    board::{Players, Stop, claims, opponents},
    review::{coach, coaching},
    words::{English, join},
};
use oware_rules::{House, Side, record::Record};
use serde_json::{Value, json};

use crate::{coach::level, replay};

/// The Hunter: a fair club beginner.
const USUAL_LEVEL: Rung = Rung::TITLED[2];

#[derive(Args)]
pub struct Review {
    /// The file to read, or - for standard input
    file: PathBuf,
    /// The rung whose chances are used [default: the opponent that the game names, or else 5]
    #[arg(long, value_name = "RUNG", value_parser = level)]
    level: Option<Rung>,
    /// Print one JSON object a game, in place of annotated OGN
    #[arg(long)]
    json: bool,
}

impl Review {
    pub fn run(&self) -> Result<()> {
        English::speak();
        let (records, ananse) = (replay::read(&self.file)?, &mut Ananse::default());
        for (record, number) in records.iter().zip(1..) {
            let named = Rung::all()
                .find(|&it| record.tag("North") == Some(opponents::name(Opponent::Rung(it))));
            let level = self.level.or(named).unwrap_or(USUAL_LEVEL);
            let mut coaching = coaching(record, level);
            coaching.complete(ananse, &mut |done| report(number, records.len(), done));
            match self.json {
                true => writeln!(io::stdout(), "{}", to_json(record, &coaching))?,
                false => writeln!(io::stdout(), "{}", annotate(record.clone(), &coaching))?,
            }
        }
        Ok(())
    }
}

/// A terminal gets a line that counts up, and a log one line for each game.
fn report(game: usize, games: usize, percent: usize) {
    let (mut err, end) = (io::stderr(), if percent == 100 { '\n' } else { '\r' });
    if percent == 100 || err.is_terminal() {
        _ = write!(err, "game {game} of {games}: {percent}%{end}");
    }
}

fn moments(coaching: &Coaching) -> Vec<Moment> {
    let mut all = Side::BOTH.map(|side| coaching.moments(side)).concat();
    all.sort_by_key(|it| it.ply);
    all
}

fn explain(coaching: &Coaching, moment: &Moment) -> String {
    claims::tell(&moment.contrast.claims(&coaching.game().until(moment.ply - 1))).replace('`', "")
}

fn story(record: &Record, coaching: &Coaching) -> String {
    coach::story(coaching, Stop::of(record), Players::of(record)).replace('`', "")
}

fn to_json(record: &Record, coaching: &Coaching) -> Value {
    let letters = |line: &[House]| String::from_iter(line.iter().map(|it| it.letter()));
    let moment = |it: &Moment| {
        json!({
            "ply": it.ply,
            "played": it.played,
            "better": it.better,
            "idea": it.contrast.idea.map(Idea::id),
            "text": explain(coaching, it),
            "chances": it.chances.map(|tenths| f64::from(tenths) / 10.0),
            "lines": [letters(&it.contrast.played), letters(&it.contrast.better)],
        })
    };
    json!({
        "level": coaching.level().number(),
        "story": story(record, coaching),
        "turning_point": coaching.turning_point(),
        "best_moves": Vec::from_iter(Side::BOTH.into_iter().filter_map(|side| coaching.best_move(side))),
        "moments": Vec::from_iter(moments(coaching).iter().map(moment)),
    })
}

fn annotate(mut record: Record, coaching: &Coaching) -> Record {
    for moment in moments(coaching) {
        let heading = coach::heading(&moment, coaching.turning_point() == Some(moment.ply));
        record.comments.push((moment.ply, join(&[heading + ":", explain(coaching, &moment)])));
    }
    for ply in Side::BOTH.into_iter().filter_map(|side| coaching.best_move(side)) {
        let why = coach::find(coaching, ply, record.game.sowings()[ply - 1].origin());
        record.comments.push((ply, join(&[coach::best_heading(ply) + ":", why.replace('`', "")])));
    }
    record.comments.push((record.game.plies(), story(&record, coaching)));
    record
}
