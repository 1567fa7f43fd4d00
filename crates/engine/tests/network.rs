//! Loading Ananse's weights.

use oorandom::Rand32;
use oware_engine::{ananse::network::Network, random_opening};

const SHIPPED: &[u8] = include_bytes!("../../../assets/ananse.bin");

#[test]
fn only_weights_of_the_right_size_load() {
    assert!(Network::try_from_bytes(SHIPPED).is_ok());
    let padded = [SHIPPED, &[0, 0]].concat();
    for size in [0, 1_000, SHIPPED.len() - 1, padded.len()] {
        let error = Network::try_from_bytes(&padded[..size]).err().unwrap();
        assert_eq!(error.to_string(), format!("the weights have {size} bytes, not 160848"));
    }
}

#[test]
fn the_packed_weights_judge_as_the_file_does() {
    let (packed, plain) = (Network::shipped(), Network::try_from_bytes(SHIPPED).unwrap());
    let mut rng = Rand32::new(1);
    for plies in 0..300 {
        let board = random_opening(&mut rng, plies % 60).position().into();
        assert_eq!(packed.judge(board), plain.judge(board));
    }
}
