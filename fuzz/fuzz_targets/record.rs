//! Whatever is read is a legal game, and reads the same once written.
#![no_main]

use supertac_rules::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::read(bytes) {
        Ok(record) => {
            record.position().unwrap();
            assert_eq!(Record::read(record.to_string().as_bytes()), Ok(record));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
