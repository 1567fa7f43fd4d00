//! The help pages' articles. The catalogue has their words.

use oware_rules::Rules;

use crate::{Settings, board::Device, say, words::join};

pub struct Article {
    key: &'static str,
    /// A position, and the moves to show in it.
    pub diagram: Option<(&'static str, &'static str)>,
}

const AT_THE_BOARD: &str = "help.board";

pub fn rules(set: Rules) -> &'static [Article] {
    [ABAPA, NAM_NAM, OURIL][set.index()]
}

const NAM_NAM: &[Article] = &[
    shown("help.relay", "nam-nam.3-1-0-1-0-0-0-2-1-2-3-3-16-16-S", "A"),
    shown("help.four", "nam-nam.3-0-2-0-0-3-0-1-3-3-3-2-16-12-S", "F"),
    shown("help.on-the-way", "nam-nam.2-3-0-1-0-3-3-0-0-3-2-3-16-12-S", "F"),
    shown("help.rounds", "nam-nam.0-1-3-0-1-0-0-0-0-1-0-2-20-20-S", "B"),
    told("help.stuck"),
    told("help.nam-nam-varies"),
];

const OURIL: &[Article] = &[
    shown("help.like-abapa", "ouril.5-6-0-7-1-4-4-1-2-1-6-5-3-3-S", "F"),
    shown("help.single", "ouril.1-0-2-3-0-1-1-5-4-0-5-4-11-11-S", "D"),
    shown("help.whole-row", "ouril.3-0-2-4-0-3-1-2-1-0-0-0-16-16-S", "FD"),
    told("help.ouril-varies"),
];

const ABAPA: &[Article] = &[
    shown("help.sow", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "D"),
    shown("help.capture", "4-5-0-6-3-5-6-2-5-6-0-6-0-0-S", "E"),
    shown("help.chain", "5-6-0-7-1-4-4-1-2-1-6-5-3-3-S", "F"),
    shown("help.lap", "2-3-13-1-0-2-4-5-3-0-4-3-4-4-S", "C"),
    shown("help.grand-slam", "3-0-2-4-1-3-1-2-1-0-0-0-16-15-S", "F"),
    shown("help.feed", "2-1-0-4-1-0-0-0-0-0-0-0-20-20-S", "D"),
    shown("help.end", "0-2-1-0-0-0-0-0-0-0-0-1-21-23-S", "Bf"),
    told(AT_THE_BOARD),
    told("help.keys"),
    told("help.review"),
    told("help.friends"),
    told("help.studies"),
    told("help.puzzle"),
    told("help.training"),
];

pub const QUESTIONS: &[Article] = &[
    told("help.cost"),
    told("help.phone"),
    told("help.offline"),
    told("help.rules"),
    told("help.kalah"),
    told("help.winning"),
    told("help.nothing-taken"),
    told("help.strength"),
    told("help.rating"),
    told("help.opener"),
];

pub const ORIGINS: &[Article] =
    &[shown("help.ghana", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "C"), told("help.names")];

impl Article {
    pub fn title(&self) -> String {
        say!(self.key)
    }

    /// A line break starts a paragraph.
    pub fn text(&self, device: Device, settings: Settings) -> String {
        if self.key != AT_THE_BOARD {
            return say!(&format!("{}-text", self.key));
        }
        let confirming = settings.confirm_moves.then(|| say!("help.confirming"));
        let preview = settings.previews.then(|| say!(&device.key("help.preview")));
        join(&[
            say!(&device.key("help.sow")),
            confirming.unwrap_or_default(),
            preview.unwrap_or_else(|| say!("help.no-previews")),
        ])
    }
}

const fn shown(key: &'static str, position: &'static str, moves: &'static str) -> Article {
    Article { key, diagram: Some((position, moves)) }
}

const fn told(key: &'static str) -> Article {
    Article { key, diagram: None }
}
