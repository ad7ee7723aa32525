//! Games that travel in a link.

use percent_encoding::percent_decode_str;

use crate::notation::number;
use crate::{Move, Player};

/// Punctuation around a link in a message is not part of it.
const AFTER_A_LINK: [char; 6] = ['>', ')', '"', '”', '.', ','];

/// The record in a share link: any address that ends in `#game=` and the percent-encoded record.
pub fn shared_record(word: &str) -> Option<Vec<u8>> {
    let (_, encoded) = word.split_once("#game=")?;
    let encoded = encoded.trim_end_matches(AFTER_A_LINK);
    // Form encoding writes a space as `+`, and so never has `%20`.
    let encoded = if encoded.contains("%20") { encoded.to_owned() } else { encoded.replace('+', " ") };
    Some(percent_decode_str(&encoded).collect())
}

/// The list of moves in an uttt.ai link, or the word itself if it is such a list: `x40o36`.
pub fn action_list(word: &str) -> Option<&str> {
    match word.to_ascii_lowercase().split_once("actions=") {
        Some((_, list)) => {
            word[word.len() - list.len()..].trim_end_matches(AFTER_A_LINK).split(['&', '#']).next()
        }
        None => actions(word).all(|text| action(text).is_some()).then_some(word),
    }
}

/// Cuts a list before each of its letters.
pub fn actions(mut list: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = list.chars().next()?.len_utf8();
        let end = list[first..].find(char::is_alphabetic).map_or(list.len(), |at| first + at);
        let action;
        (action, list) = list.split_at(end);
        Some(action)
    })
}

/// A mark's letter, then 9 × board + cell.
pub fn action(text: &str) -> Option<(Player, Move)> {
    let (letter, digits) = text.split_at_checked(1)?;
    let player = match letter {
        "x" | "X" => Player::X,
        "o" | "O" => Player::O,
        _ => return None,
    };
    Some((player, Move::new(number(digits)?)))
}
