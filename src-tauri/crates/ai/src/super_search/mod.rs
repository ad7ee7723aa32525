//! The searcher for Super.
