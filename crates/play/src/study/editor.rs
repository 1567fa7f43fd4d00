use oware_rules::{Position, tree::Tree};

use super::{Draft, Home, link::LONGEST_ADDRESS};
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
        let route = self.address(Overrun::Refuse).ok().and_then(|hash| Route::read(&hash));
        if let Some(Route::Analysis(game, ply)) = route {
            self.draft = game.until(ply).position().into();
        }
    }

    /// The address that opens it on the analysis board, or else why there is none, as plain text.
    pub fn address(&self, overrun: Overrun) -> Result<String, String> {
        let at_its_end = |tree: Tree| {
            let game = tree.main_line();
            let plies = game.plies();
            Ok(Home::Nowhere.link(&tree, &Route::Analysis(game, plies)))
        };
        if self.pasted.trim().is_empty() {
            let needs = |_| say!("editor.needs", n = self.draft.seeds());
            return at_its_end(Tree::new(self.draft.position().map_err(needs)?));
        }
        let address = match import::read_text(&self.pasted, overrun) {
            Err(refusal) => Err(records::refusal(&refusal, None)),
            Ok(Imported::Address(hash)) => Ok(hash),
            Ok(Imported::Link(Route::Review(game))) => at_its_end(game.into()),
            Ok(Imported::Link(route)) => Ok(route.hash()),
            Ok(Imported::Games(mut all)) if all.len() == 1 => at_its_end(all.remove(0)),
            Ok(_) => Err(say!("editor.several")),
        }?;
        if address.len() > LONGEST_ADDRESS { Err(say!("editor.too-big")) } else { Ok(address) }
    }

    /// Whether what was pasted plays on past the end of its game.
    pub fn plays_on(&self) -> bool {
        import::read_text(&self.pasted, Overrun::Refuse).is_err_and(|why| why.is_overrun())
    }
}
