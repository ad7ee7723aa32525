//! Whatever is read is a game that can start, and its own name reads the same.
#![no_main]

use supertac_rules::{Game, Position, Variant};

libfuzzer_sys::fuzz_target!(|name: &str| {
    match name.parse::<Variant>() {
        Ok(variant) => {
            assert_eq!(variant.to_string().parse(), Ok(variant));
            assert!(Position::new(variant).move_count() > 0);
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
