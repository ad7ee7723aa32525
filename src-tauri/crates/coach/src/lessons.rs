//! The tutorial: six positions of Super, in each of which the learner makes one move as X.

use supertac_rules::{Game, Move, Outcome, Player, Position, SuperBoard, SuperEnding, Variant};

use crate::reason::board_winners;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    AnyLegalMove,
    SendTo { board: usize },
    WinBoard,
    WinGame,
    GiveNoBoardAway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: &'static str,
    opening: &'static str,
    goal: Goal,
}

pub const LESSONS: &[Lesson] = &[
    // The empty board. Send O to the top-right board, by the top-right cell of any board.
    Lesson { id: "send", opening: "", goal: Goal::SendTo { board: 2 } },
    // O has played a bottom-left cell, so X must play in the bottom-left board. Any cell there will do.
    Lesson { id: "follow", opening: "5-3 3-7", goal: Goal::AnyLegalMove },
    // X is in the centre board, with two of its top row. The top-right cell wins it.
    Lesson { id: "win-board", opening: "5-1 1-5 5-2 2-5", goal: Goal::WinBoard },
    // O has sent X to the centre board, which is won. Any cell of any open board will do.
    Lesson { id: "free-move", opening: "5-1 1-5 5-2 2-5 5-3 3-5", goal: Goal::AnyLegalMove },
    // X holds the left and centre boards, and is in the right one. Its centre cell wins it, and the game.
    Lesson {
        id: "big-line",
        opening: "5-1 1-5 5-2 2-5 5-3 3-5 4-7 7-4 4-8 8-4 4-9 9-4 6-1 1-6 6-9 9-6",
        goal: Goal::WinGame,
    },
    // O has two in a row in the top-left, top-right and centre boards. X, in the bottom board, must send O to
    // none of them; after a wrong try O wins that board.
    Lesson {
        id: "safe-send",
        opening: "5-1 1-4 4-1 1-6 6-3 3-7 7-3 3-9 9-5 5-2 2-5 5-8",
        goal: Goal::GiveNoBoardAway,
    },
];

/// Where O answers when it has no board to win. The first leads from one lesson into the next.
const REPLY_CELLS: [usize; 9] = [6, 8, 2, 0, 7, 5, 3, 1, 4];

impl Lesson {
    /// The moves from the empty board to the lesson's position.
    pub fn moves(&self) -> Vec<Move> {
        self.opening.split_whitespace().filter_map(|name| Variant::SUPER.parse_move(name).ok()).collect()
    }

    pub fn position(&self) -> Position {
        Position::Super(self.board())
    }

    pub fn accepts(&self, cell: Move) -> bool {
        let mut next = self.board();
        next.play(cell).is_ok()
            && match self.goal {
                Goal::AnyLegalMove => true,
                Goal::SendTo { board } => next.forced_board() == Some(board),
                Goal::WinBoard => next.board_outcome(cell.board()) == Some(Outcome::Win(Player::X)),
                Goal::WinGame => next.outcome() == Some(Outcome::Win(Player::X)),
                Goal::GiveNoBoardAway => board_winning_move(&next).is_none(),
            }
    }

    pub fn answers(&self) -> Vec<Move> {
        self.board().legal_moves().into_iter().filter(|&cell| self.accepts(cell)).collect()
    }

    /// O's answer to a legal try, right or wrong, unless the try ends the game.
    pub fn reply(&self, cell: Move) -> Option<Move> {
        let mut next = self.board();
        next.play(cell).ok()?;
        let preference = |reply: &Move| REPLY_CELLS.iter().position(|&cell| cell == reply.cell());
        board_winning_move(&next).or_else(|| next.legal_moves().into_iter().min_by_key(preference))
    }

    fn board(&self) -> SuperBoard {
        self.moves().into_iter().fold(SuperBoard::new(SuperEnding::Draw), |board, cell| board.after(cell))
    }
}

fn board_winning_move(game: &SuperBoard) -> Option<Move> {
    let wins_board = |cell: &Move| board_winners(game, game.to_move(), cell.board()) >> cell.cell() & 1 != 0;
    game.legal_moves().into_iter().find(wins_board)
}
