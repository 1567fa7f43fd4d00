use oware_rules::{Game, Position};

use super::Draft;
use crate::{
    Route,
    import::{self, Imported, Overrun},
    say,
    words::records,
};

/// Sets up a position by hand, or takes a pasted position, game or link in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    draft: Draft,
    pasted: String,
}

impl Editor {
    pub fn new(position: Position) -> Editor {
        Editor { draft: position.into(), pasted: String::new() }
    }

    pub fn draft(&self) -> Draft {
        self.draft
    }

    pub fn pasted(&self) -> &str {
        &self.pasted
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.pasted.clear();
        change(&mut self.draft);
    }

    pub fn paste(&mut self, text: String) {
        self.pasted = text;
        if let Ok((game, ply)) = self.game(Overrun::Refuse) {
            self.draft = game.until(ply).position().into();
        }
    }

    /// The game and the move to open it at, or else why there is none, as plain text.
    pub fn game(&self, overrun: Overrun) -> Result<(Game, usize), String> {
        let at_its_end = |game: &Game| Ok((game.clone(), game.plies()));
        if self.pasted.trim().is_empty() {
            let needs = |_| say!("editor.needs", n = self.draft.seeds());
            return at_its_end(&Game::new(self.draft.position().map_err(needs)?));
        }
        match import::read_text(&self.pasted, overrun) {
            Err(refusal) => Err(records::refusal(&refusal, None)),
            Ok(Imported::Link(Route::Analysis(game, ply))) => Ok((game, ply)),
            Ok(Imported::Link(Route::Review(game))) => at_its_end(&game),
            Ok(Imported::Games(all)) if all.len() == 1 => at_its_end(&all[0].game),
            Ok(_) => Err(say!("editor.several")),
        }
    }

    /// Whether what was pasted plays on past the end of its game.
    pub fn plays_on(&self) -> bool {
        import::read_text(&self.pasted, Overrun::Refuse).is_err_and(|why| why.is_overrun())
    }
}
