use oware_engine::coach::tactics::threats;
use oware_rules::{House, IllegalMove, Side, Sowing};

use super::{
    Board, Ring,
    playback::{Beat, Phase, Pit},
    spoken,
};
use crate::say;

/// Everything that is drawn on one house besides its seeds and their count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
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

    pub fn look(&self, house: House) -> Look {
        let (playback, showing) = (&self.playback, &self.showing);
        let ready = self.phase() == Phase::YourTurn;
        let trace = ready.then(|| playback.shown.preview(house));
        let (barred, hinted) =
            (trace == Some(Err(IllegalMove::MustFeed)), ready && showing.hint == Some(house));
        let note = showing.notes.iter().find(|(noted, _)| ready && *noted == house);

        let (place, seeds) = (spoken::house(house, showing.players), self.count(Pit::House(house)));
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
        let mut look = Look { playable, note, name, ..Look::default() };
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
            let is_ours = sowing.origin().side() == position.turn();
            mark(if is_ours { Ring::Prize } else { Ring::Threatened }, takes_it(&sowing));
            mark(Ring::Spared, spares(&sowing, house));
            look.becomes = Some(sowing.sown(house)).filter(|&sown| sown != seeds);
        } else if let Some(last) = playback.shown.sowings().last() {
            // A coach's marks have the board to themselves.
            let is_plain = showing.arrows.is_empty() && showing.rings.is_empty() || !at_rest;
            let settled = playback.settled_move().is_some() && is_plain;
            let taken = last.captures().any(|prize| prize == house);
            let taking = matches!(playback.beat, Some(Beat::Land | Beat::Capture(_)));
            mark(Ring::LastOrigin, is_plain && last.origin() == house);
            mark(Ring::LastLanding, settled && last.landing() == house);
            mark(Ring::Prize, taken && taking);
            mark(Ring::Spared, playback.beat == Some(Beat::Spare) && spares(last, house));
            look.lost = (taken && settled).then(|| last.sown(house));
        }
        look
    }
}

fn spares(sowing: &Sowing, house: House) -> bool {
    sowing.is_grand_slam() && house.side() != sowing.origin().side() && sowing.sown(house) > 0
}
