use oware_rules::{Position, tree::Tree};

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::{
    Host, Route,
    import::{self, Imported, Overrun},
    say,
    words::records,
};

const HELD_AS: &str = "set-up";

/// What the analysis board is to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opening {
    Tree(Tree),
    Address(String),
}

/// Sets up a position by hand, or takes a pasted position, game or link in its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editor {
    /// The position that it began from.
    pub origin: Position,
    draft: Draft,
    pasted: String,
}

impl Editor {
    pub fn new(position: Position) -> Editor {
        Editor { origin: position, draft: position.into(), pasted: String::new() }
    }

    /// The one that was left open in this tab, by Back or a reload.
    pub fn left_open(host: &dyn Host) -> Option<Editor> {
        serde_json::from_str(&host.held(HELD_AS)?).ok()
    }

    /// `None` once it has been closed.
    pub fn remember(editor: Option<&Editor>, host: &mut dyn Host) {
        let begun = editor.filter(|it| **it != Editor::new(it.origin));
        host.hold(HELD_AS, &serde_json::to_string(&begun).unwrap_or_default());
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
        match self.opening(Overrun::Refuse) {
            Ok(Opening::Tree(tree)) => self.draft = tree.main_line().position().into(),
            Ok(Opening::Address(hash)) => {
                if let Some(Route::Analysis(game, ply)) = Route::read(&hash) {
                    self.draft = game.until(ply).position().into();
                }
            }
            Err(_) => {}
        }
    }

    /// The error is why there is nothing to open, as plain text.
    pub fn opening(&self, overrun: Overrun) -> Result<Opening, String> {
        if self.pasted.trim().is_empty() {
            let needs = |_| say!("editor.needs", n = self.draft.seeds());
            return Ok(Opening::Tree(Tree::new(self.draft.position().map_err(needs)?)));
        }
        match import::read_text(&self.pasted, overrun) {
            Err(refusal) => Err(records::refusal(&refusal, None)),
            Ok(Imported::Address(hash)) => Ok(Opening::Address(hash)),
            Ok(Imported::Link(Route::Review(game))) => Ok(Opening::Tree(game.into())),
            Ok(Imported::Link(route)) => Ok(Opening::Address(route.hash())),
            Ok(Imported::Games(mut all)) if all.len() == 1 => Ok(Opening::Tree(all.remove(0))),
            Ok(_) => Err(say!("editor.several")),
        }
    }

    /// Whether what was pasted plays on past the end of its game.
    pub fn plays_on(&self) -> bool {
        import::read_text(&self.pasted, Overrun::Refuse).is_err_and(|why| why.is_overrun())
    }
}
