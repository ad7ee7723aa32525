import type { GameSummary, Level, Mark, PlayerView, Seat, Status, Table } from "../generated/protocol";
import { text } from "../strings";

export function seatName(seats: readonly Seat[], index: number): string {
  const seat = seats[index];
  if (!seat) return "";
  const cpus = seats.filter(({ cpu }) => cpu).length;
  if (seat.cpu) return cpus === 1 ? text.players.cpu : text.players.numberedCpu(index);
  return seat.name || (seats.length - cpus === 1 ? text.players.you : text.players.numbered(index));
}

export function nameOfMark(players: PlayerView[], mark: Mark): string {
  return seatName(
    players,
    players.findIndex((player) => player.mark === mark),
  );
}

export function statusText(players: PlayerView[], status: Status): string {
  return status.kind === "drawn"
    ? text.status.drawn
    : text.status[status.kind](nameOfMark(players, status.mark));
}

/** Why Super was won when there is no line to show for it. Otherwise nothing. */
export function winWithoutLine({ status, board: { nested } }: Table): string {
  if (status.kind !== "won" || !nested || nested.winningLines.length > 0) return "";
  const count = (mark: Mark): number => nested.boards.filter((state) => state === mark).length;
  return text.status.mostBoards(count(status.mark), count(status.mark === "x" ? "o" : "x"));
}

/** The CPU's levels, or how many people play. */
export function opposition(seats: readonly Seat[]): string {
  const levels = new Set(seats.map(({ cpu }) => cpu).filter((level): level is Level => level !== null));
  return [...levels].map((level) => text.levels[level]).join(", ") || text.summary.people(seats.length);
}

export function gameLabel({ rules, players }: Pick<GameSummary, "rules" | "players">): string {
  return `${text.gameTitle(rules)} · ${opposition(players)}`;
}
