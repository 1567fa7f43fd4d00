//! Loading Ananse's weights.

use oware_engine::ananse::network::Network;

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
