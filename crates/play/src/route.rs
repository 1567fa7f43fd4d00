//! Where the player is. It lives in the URL's hash, so any static host can serve the game.

use crate::{Activity, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Match(Mode),
    Opponents(Mode),
    Missing,
}

impl Route {
    /// `None` is the bare address, which resumes the last game.
    pub fn parse(hash: &str) -> Option<Route> {
        let path = hash.split('?').next().unwrap_or(hash).trim_matches(['#', '/']);
        let mut routes =
            Mode::ALL.map(Route::Match).into_iter().chain(Mode::ALL.map(Route::Opponents));
        let known = routes.find(|route| route.hash().strip_prefix("#/") == Some(path));
        (!path.is_empty()).then(|| known.unwrap_or(Route::Missing))
    }

    pub fn hash(&self) -> String {
        let path = match self {
            Route::Match(Mode::Campaign) | Route::Missing => "play",
            Route::Match(Mode::Practice) => "practice",
            Route::Match(Mode::TwoPlayers) => "two-players",
            Route::Opponents(Mode::Campaign) => "opponents",
            Route::Opponents(Mode::Practice) => "opponents/practice",
            Route::Opponents(Mode::TwoPlayers) => "opponents/two-players",
        };
        format!("#/{path}")
    }

    /// What this screen has on its board.
    pub fn activity(&self) -> Option<Activity> {
        match *self {
            Route::Match(mode) => Some(Activity::Match(mode)),
            _ => None,
        }
    }
}
