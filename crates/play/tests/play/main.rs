//! The whole product, played through the actions that the page uses.

mod browser;
#[path = "../../../engine/tests/common/drills.rs"]
mod brute;
mod relay;
mod samples;
mod tab;

mod analysis;
mod board;
mod chaos;
mod clocks;
mod coach;
mod course;
mod daily;
mod engine_view;
mod folders;
mod guide;
mod history;
mod import;
mod lessons;
mod links;
mod live;
mod matches;
mod migration;
mod motion;
mod playback;
mod rating;
mod routes;
mod rule_sets;
mod saves;
mod studies;
mod trainer;
mod words;

use browser::Browser;
use oware_engine::{
    Answer, Opponent, Question, Reply, Request, Rung,
    coach::Idea,
    puzzle::{Goal, Graded, Puzzle, catalog},
};
use oware_play::{
    App, Day, Mode, Notice, Pace, Route, Settings, StoreError, Time, Venue,
    analysis::{Analysis, Demand, Edit, Study, Subject, Task},
    board::{
        Board, Device, Name, Players, Ring, Seated, Showing, Stop, Verdict,
        playback::{Phase, Pit},
    },
    exercise::{
        Advice, Badge, Dailies, Ending, Exercise, Lessons, Mistakes, Stage, Standing, Training,
    },
    game::{
        Finished, NewGame, Playing, Scores, Terms, TimeControl, Timed,
        campaign::Tally,
        link::{Arrival, ByLink, live::Live},
        matches::Match,
        rating::Career,
    },
    library::{self, Filter, Library},
    review::{EngineView, Review},
    route::{Choice, Query, Topic},
    store::{Backup, BackupError},
    words::English,
};
use oware_rules::{Game, House, Position, Rules, Side, tree::Mark};
use samples::*;
use tab::*;
