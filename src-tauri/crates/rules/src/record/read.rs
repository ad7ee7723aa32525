//! Tells a record's title, tags, comments and moves apart.

use super::movetext::{self, Movetext};
use super::tags::{self, Tag};
use super::{Record, RecordError, encoding, links};

/// A record's text with its tags taken out and its comments dropped.
#[derive(Default)]
struct Sections {
    above_tags: String,
    tags: Vec<Tag>,
    below_tags: String,
}

pub fn read(text: &str) -> Result<Record, RecordError> {
    let sections = Sections::of(text)?;
    let mut shared = sections.below_tags.split_whitespace().filter_map(links::shared_record);
    match shared.next().filter(|_| sections.tags.is_empty()) {
        Some(record) if shared.any(|other| other != record) => Err(RecordError::SeveralGames),
        Some(record) => Sections::of(&encoding::decode(&record)?)?.record(),
        None => sections.record(),
    }
}

impl Sections {
    fn of(text: &str) -> Result<Self, RecordError> {
        let mut sections = Self::default();
        let mut in_comment = false;
        for mut line in text.split_inclusive('\n') {
            while !line.is_empty() {
                if in_comment {
                    let closed = line.split_once('}');
                    (in_comment, line) = (closed.is_none(), closed.map_or("", |(_, rest)| rest));
                    continue;
                }
                let (prose, rest) = line.split_at(line.find(['[', '{']).unwrap_or(line.len()));
                sections.below_tags.push_str(prose);
                if !rest.is_empty() {
                    sections.below_tags.push(' ');
                }
                in_comment = rest.starts_with('{');
                line = match rest.strip_prefix('[') {
                    Some(bracketed) => sections.take_tag(bracketed)?,
                    None => rest,
                };
            }
        }
        if in_comment { Err(RecordError::OpenComment) } else { Ok(sections) }
    }

    /// Takes the tag that `bracketed` starts with, if any, and returns the rest.
    fn take_tag<'a>(&mut self, bracketed: &'a str) -> Result<&'a str, RecordError> {
        let Some((tag, rest)) = tags::scan(bracketed)? else { return Ok(bracketed) };
        self.above_tags.push_str(&std::mem::take(&mut self.below_tags));
        self.tags.push(tag);
        tags::check_count(self.tags.len())?;
        Ok(rest)
    }

    fn record(self) -> Result<Record, RecordError> {
        let has_tags = !self.tags.is_empty();
        let game = tags::read(self.tags);
        let variant = game.as_ref().map_or(crate::Variant::SUPER, |record| record.variant);
        if encoding::plain(&self.above_tags).lines().any(|line| movetext::is_only_moves(line, variant)) {
            return Err(RecordError::SeveralGames);
        }
        let mut movetext = Movetext::new(game?)?;
        let text = encoding::plain(&self.below_tags);
        for line in text.lines().skip_while(|line| !has_tags && movetext::is_prose(line, variant)) {
            movetext.read_line(line)?;
        }
        let record = movetext.finish()?;
        if has_tags || !record.moves.is_empty() { Ok(record) } else { Err(RecordError::NoGame) }
    }
}
