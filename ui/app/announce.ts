import { cellName } from "../board/accessible-grid";
import { playableBoards } from "../board/layout";
import type { Cue, Table } from "../generated/protocol";
import { text } from "../strings";
import { nameOfMark } from "./names";

/** What a sighted player takes in from the board after an update, in words for a screen reader. */
export function announcement(table: Table, cues: Cue[], before: Table | null): string {
  const { board, players } = table;
  const said = cues.map((cue) => {
    if (cue.kind === "boardWon") return text.spoken.wonBoard(cue.mark, cue.board);
    if (cue.kind !== "placed" || board.last === null) return "";
    return text.spoken.played(nameOfMark(players, cue.mark), cellName(board, board.last));
  });
  const newTurn = before?.board.id !== board.id || before.board.marks !== board.marks;
  if (newTurn && board.input === "open" && board.nested)
    said.push(`${text.status.playIn(playableBoards(board))}.`);
  const [advice] = board.advice;
  if (advice !== undefined && advice !== before?.board.advice[0]) {
    said.push(text.spoken.suggested(cellName(board, advice)));
  }
  return said.filter(Boolean).join(" ");
}
