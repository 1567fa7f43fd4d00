use oware_engine::coach::tactics::threats;
use oware_rules::{
    House,
    IllegalMove::{Endless, MustFeed, Single},
    Side, Sowing,
};

use super::{
    Board, Ring,
    playback::{Beat, Phase, Pit},
    spoken,
};
use crate::say;

/// Everything that is drawn on one house besides its seeds and their count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// It is the player's whose tray is nearest.
    pub is_near: bool,
    pub playable: bool,
    pub rings: Vec<Ring>,
    /// The count that the previewed move would leave, if it differs.
    pub becomes: Option<u8>,
    /// The seeds that the last move took from it.
    pub lost: Option<u8>,
    pub note: Option<String>,
    /// For a screen reader.
    pub name: String,
}

impl Board {
    /// The seeds that can be seen in a place just now.
    pub fn count(&self, place: Pit) -> u8 {
        self.playback.scene.count(place)
    }

    pub fn tray_name(&self, side: Side) -> String {
        let place = say!("board.tray", who = self.showing.players.who(side));
        say!("board.holding", place = place, n = self.count(Pit::Tray(side)))
    }

    /// The words along a side's edge.
    pub fn row_name(&self, side: Side) -> String {
        let key = if self.showing.game.rules().has_rounds() { "board.houses" } else { "board.row" };
        let houses = House::all().filter(|&it| self.playback.scene.owner(it) == side).count();
        say!(key, who = self.showing.players.who(side), n = houses)
    }

    pub fn look(&self, house: House) -> Look {
        let (playback, showing) = (&self.playback, &self.showing);
        let ready = self.phase() == Phase::YourTurn;
        let trace = ready.then(|| playback.shown.preview(house));
        let (barred, hinted) = (
            matches!(trace, Some(Err(MustFeed | Single | Endless))),
            ready && showing.hint == Some(house),
        );
        let note = showing.notes.iter().find(|(noted, _)| ready && *noted == house);

        let owner = playback.scene.owner(house);
        let (place, seeds) =
            (spoken::house(house, owner, showing.players), self.count(Pit::House(house)));
        let mut name = say!("board.holding", place = place, n = seeds);
        if hinted || barred {
            name = say!(if hinted { "board.hinted" } else { "board.barred" }, house = name);
        }
        let position = playback.shown.position();
        let takes_it = |threat: &Sowing| threat.captures().any(|prize| prize == house);
        let threatened =
            ready && showing.warnings && threats(position, !position.turn()).iter().any(takes_it);
        if threatened {
            name = say!("board.threatened", house = name);
        }
        if let Some((_, note)) = note {
            name = say!("board.noted", house = name, note = &**note);
        }

        let (playable, note) = (
            matches!(trace, Some(Ok(_))) || showing.takes_any_house,
            note.map(|(_, note)| note.clone()),
        );
        let mut look =
            Look { is_near: owner == showing.facing, playable, note, name, ..Look::default() };
        let mut mark = |ring, is_shown| look.rings.extend(Some(ring).filter(|_| is_shown));
        mark(Ring::Barred, barred);
        mark(Ring::Hinted, hinted);
        mark(Ring::Threatened, threatened || self.guarded().as_ref().is_some_and(takes_it));
        mark(Ring::Selected, self.selected == Some(house));
        mark(Ring::Refused, self.refusal.is_some_and(|(refused, _)| refused == house));
        let at_rest = self.phase() != Phase::Sowing;
        showing.rings.iter().for_each(|&(ringed, ring)| mark(ring, at_rest && ringed == house));
        if let Some(sowing) = self.preview() {
            mark(Ring::Aimed, sowing.origin() == house);
            mark(Ring::Landing, sowing.landing() == house);
            mark(Ring::Prize, sowing.taken_by(position.turn()).any(|it| it == house));
            mark(Ring::Threatened, sowing.taken_by(!position.turn()).any(|it| it == house));
            mark(Ring::Spared, spares(&sowing, house));
            look.becomes = Some(sowing.sown(house)).filter(|&sown| sown != seeds);
        } else if let Some(last) = playback
            .shown
            .sowings()
            .last()
            .filter(|it| it.round_ending().is_none() || playback.is_moving())
        {
            // A coach's marks have the board to themselves.
            let is_plain = showing.arrows.is_empty() && showing.rings.is_empty() || !at_rest;
            let settled = playback.settled_move().is_some() && is_plain;
            let taken = last.captures().any(|prize| prize == house);
            let is_going = match playback.beat {
                Some(Beat::Capture(four, _)) if position.rules().has_rounds() => four == house,
                beat => taken && matches!(beat, Some(Beat::Land | Beat::Capture(..))),
            };
            mark(Ring::LastOrigin, is_plain && last.origin() == house);
            mark(Ring::LastLanding, settled && last.landing() == house);
            mark(Ring::Prize, is_going);
            mark(Ring::Spared, playback.beat == Some(Beat::Spare) && spares(last, house));
            look.lost =
                (taken && settled && !position.rules().has_rounds()).then(|| last.sown(house));
        }
        look
    }
}

fn spares(sowing: &Sowing, house: House) -> bool {
    sowing.is_grand_slam() && house.side() != sowing.mover() && sowing.sown(house) > 0
}
