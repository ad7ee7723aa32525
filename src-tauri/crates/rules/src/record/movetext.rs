//! The moves of a record, with their numbers and the result.

use super::{MoveNumber, Record, RecordError, links, results};
use crate::notation::number;
use crate::{Game, Move, MoveError, NotationError, Outcome, Player, Position, Variant, excerpt};

#[derive(Clone, Copy)]
enum Word<'a> {
    Number(&'a str),
    /// Shaped like a move, though perhaps not a legal one.
    Move(&'a str),
    /// The moves of an uttt.ai link.
    Actions(&'a str),
    Result(&'a str),
    Other(&'a str),
}

impl<'a> Word<'a> {
    fn of(text: &'a str, variant: Variant) -> Self {
        let is_super = matches!(variant, Variant::Super(_));
        if results::is_result(text) {
            Self::Result(text)
        } else if number(text).is_some() {
            Self::Number(text)
        } else if !matches!(parse_move(text, variant), Err(NotationError::NotAMove { .. })) {
            Self::Move(text)
        } else {
            links::action_list(text).filter(|_| is_super).map_or(Self::Other(text), Self::Actions)
        }
    }

    fn is_move(self) -> bool {
        matches!(self, Self::Move(_) | Self::Actions(_))
    }
}

/// Also reads Super's letter pairs: board then cell, `a` to `i`.
fn parse_move(text: &str, variant: Variant) -> Result<Move, NotationError> {
    match (variant, text.to_ascii_lowercase().as_bytes()) {
        (Variant::Super(_), &[board @ b'a'..=b'i', cell @ b'a'..=b'i']) => {
            Ok(Move::in_board(usize::from(board - b'a'), usize::from(cell - b'a')))
        }
        _ => variant.parse_move(text),
    }
}

/// Closes up `5 - 3`, and drops a label such as `Moves:`.
fn close_up(line: &str) -> String {
    let is_label = |text: &str| text.chars().all(|c| c == ' ' || c.is_alphabetic());
    let labelled = line.split_once(": ").or_else(|| line.strip_suffix(':').map(|label| (label, "")));
    let unlabelled = labelled.filter(|(label, _)| is_label(label) && label.trim().len() > 2);
    let line = unlabelled.map_or(line, |(_, rest)| rest).trim_start_matches([' ', '-']);
    line.split('-').map(str::trim).collect::<Vec<_>>().join("-")
}

fn words(line: &str, variant: Variant) -> impl Iterator<Item = Word<'_>> {
    let pieces = line.split([' ', ',', ';', '|', '`', '>', '<', '•', '"', '“', '”']).flat_map(|piece| {
        // A number may be written against its move: `1.5-5`.
        let numbered = piece.split_once(['.', ')', ':']).filter(|(digits, _)| number(digits).is_some());
        numbered.filter(|_| !results::is_result(piece)).map_or([piece, ""], <[&str; 2]>::from)
    });
    pieces
        .map(|piece| piece.trim_matches(['.', '!', '?', '-']))
        .filter(|piece| !piece.is_empty())
        .map(move |piece| Word::of(piece, variant))
}

/// Whether a line is a title or a remark. One that might be moves with a slip in them is not.
pub fn is_prose(line: &str, variant: Variant) -> bool {
    let line = close_up(line);
    let words: Vec<Word> = words(&line, variant).collect();
    let moves = words.iter().filter(|word| word.is_move()).count();
    let others = words.iter().filter(|word| matches!(word, Word::Other(_))).count();
    // Letter pairs are words too, such as "be" and "if".
    let is_surely_a_move =
        |word: &Word| matches!(word, Word::Move(text) if text.contains(|c: char| c.is_ascii_digit()));
    match words[..] {
        [ref first, ..] if is_surely_a_move(first) => false,
        _ if words.windows(2).any(|pair| pair.iter().all(is_surely_a_move)) => false,
        [Word::Number(_), Word::Move(_), ..] => false,
        [Word::Number("1"), Word::Other(text), ..] if text.contains(|c: char| c.is_ascii_digit()) => false,
        _ if words.iter().any(|word| matches!(word, Word::Actions(_))) => false,
        _ => moves == 0 || others > moves,
    }
}

pub fn is_only_moves(line: &str, variant: Variant) -> bool {
    let line = close_up(line);
    words(&line, variant).any(Word::is_move)
        && !words(&line, variant).any(|word| matches!(word, Word::Other(_)))
}

/// A game being played through, line by line.
pub struct Movetext {
    record: Record,
    position: Position,
    /// Whether every number so far fits a count of rounds, and a count of single moves.
    numbered_by: [bool; 2],
    ended: bool,
    closing_result: Option<Outcome>,
}

impl Movetext {
    pub fn new(record: Record) -> Result<Self, RecordError> {
        let position = record.start_position()?;
        Ok(Self { record, position, numbered_by: [true; 2], ended: false, closing_result: None })
    }

    pub fn read_line(&mut self, line: &str) -> Result<(), RecordError> {
        let variant = self.record.variant;
        let line = close_up(line);
        let is_remark = |word| matches!(word, Word::Other(_) | Word::Number(_));
        if self.ended && words(&line, variant).all(is_remark) {
            return Ok(());
        }
        // A link holds its whole game, so the words around it are a message.
        let has_link =
            words(&line, variant).any(|word| matches!(word, Word::Actions(_))) && line.contains('=');
        words(&line, variant)
            .filter(|&word| !(has_link && is_remark(word)))
            .try_for_each(|word| self.read_word(word))
    }

    pub fn finish(self) -> Result<Record, RecordError> {
        let Self { record, position, closing_result, .. } = self;
        let result = results::settle(record.result, closing_result, position.outcome(), position.seats())?;
        Ok(Record { result, ..record })
    }

    fn next_move(&self) -> MoveNumber {
        MoveNumber::after(self.record.moves.len(), self.record.variant)
    }

    fn read_word(&mut self, word: Word) -> Result<(), RecordError> {
        match word {
            Word::Number(text)
            | Word::Move(text)
            | Word::Actions(text)
            | Word::Result(text)
            | Word::Other(text)
                if self.ended =>
            {
                Err(RecordError::AfterResult { at: self.next_move(), text: excerpt(text) })
            }
            Word::Number(digits) => self.check_number(digits),
            Word::Move(text) | Word::Other(text) => {
                let cell = parse_move(text, self.record.variant);
                self.play(text, cell.map(|cell| (self.position.to_move(), cell)))
            }
            Word::Actions(list) => links::actions(list).try_for_each(|text| {
                let expected = "x or o, then a cell from 0 to 80, as in x40";
                let not_a_move = || NotationError::NotAMove { text: excerpt(text), expected };
                self.play(text, links::action(text).ok_or_else(not_a_move))
            }),
            Word::Result(text) => {
                self.closing_result = results::parse(text, self.position.seats())?;
                self.ended = true;
                Ok(())
            }
        }
    }

    /// Outside Super, a lost move would otherwise hand every later move to the wrong player unnoticed.
    fn check_number(&mut self, digits: &str) -> Result<(), RecordError> {
        let at = self.next_move();
        for (fits, count) in self.numbered_by.iter_mut().zip([at.round, at.ply]) {
            *fits &= number(digits) == Some(count);
        }
        // A game that starts from a position may keep the numbers of the game that it came from.
        if self.numbered_by.contains(&true) || self.record.start.is_some() {
            return Ok(());
        }
        Err(RecordError::Numbering { at, written: excerpt(digits) })
    }

    fn play(&mut self, text: &str, parsed: Result<(Player, Move), NotationError>) -> Result<(), RecordError> {
        let at = self.next_move();
        let illegal = |cause: MoveError| NotationError::Illegal { text: excerpt(text), cause };
        let played = parsed
            .and_then(|(player, cell)| self.position.play_as(player, cell).map(|()| cell).map_err(illegal));
        self.record.moves.push(played.map_err(|cause| RecordError::Move { at, cause })?);
        Ok(())
    }
}
