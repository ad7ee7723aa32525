import type { HostNotice } from "../backend/types";
import type { Notice } from "../generated/protocol";
import { count, sentence } from "./phrases";

function notice(notice: Notice): string {
  switch (notice.kind) {
    case "saveFailed":
      return `You can play on, but nothing is being saved: ${notice.cause}`;
    case "damaged":
      return `A save was damaged. All that could be read is kept, and the file is set aside as ${notice.setAsideAs}`;
    case "newer":
      return "Your saves are from a newer version and are left untouched. Update the game to open them; until then nothing is saved";
    case "unreadable":
      return `Your saves could not be read and are left untouched: ${notice.cause}`;
    case "badSetup":
      return `That game cannot start: ${notice.cause}`;
    case "badRecord":
      return `That record cannot be opened. ${sentence(notice.cause)}`;
  }
}

export const menus = {
  title: { first: "Super", rest: "Tic Tac Toe" },
  common: { back: "Back", close: "Close", dismiss: "Dismiss", retry: "Retry", cancel: "Cancel" },
  menu: {
    quickMatch: "Quick Match",
    continue: "Continue",
    vsCpu: "vs CPU",
    twoPlayers: "Two Players",
    games: "Games",
    learn: "Learn",
    history: "History",
    statistics: "Statistics",
    howToPlay: "How to Play",
    settings: "Settings",
    glassLook: "Glass look",
    unfinished: "Unfinished games",
    offer: "New to Super?",
    offerStart: "Tutorial",
    offerSkip: "Skip",
    archive: (game: string): string => `Move to History: ${game}`,
  },
  settings: {
    music: "Music",
    effects: "Effects",
    vibration: "Vibration",
    confirmMoves: "Confirm each move",
    dark: "Dark Paper",
    muted: "Mute all sound",
    licences: "Licences",
    volume: (percent: number): string => (percent === 0 ? "Off" : `${percent}%`),
  },
  summary: {
    people: (number: number): string => (number === 2 ? "Two Players" : `${number} players`),
    moves: (number: number): string => count(number, "move"),
    unfinished: "Unfinished",
    assisted: "with help",
    date: (time: number): string => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" }),
  },
  history: {
    empty: "Every game that you finish is kept here, to replay and review.",
    import: "Import",
    delete: "Delete",
    deleteGame: (game: string): string => `Delete: ${game}`,
    deleteTitle: "Delete this game?",
    deleteNote: "Your statistics stay as they are.",
    newer: "Newer",
    older: "Older",
    page: (page: number, pages: number): string => `${page + 1} of ${pages}`,
  },
  statistics: {
    empty: "Finish a game, and your results appear here.",
    opponent: "Opponent",
    won: "Won",
    drawn: "Drawn",
    lost: "Lost",
    people: "People",
    assisted: (wins: number): string => `${wins} with help`,
    note: "“With help” counts wins that used a hint or undo. Between people, results are the first player’s.",
  },
  records: {
    importTitle: "Import a game",
    field: "Record or link",
    example: "1. 5-5 5-1 2. 1-9 …",
    paste: "Paste",
    pasteByHand: "Paste into the box above, then choose Open Record.",
    openFile: "Open File",
    open: "Open Record",
    tooLarge: "A record is at most 1 MB.",
    share: "Share",
    shareTitle: "Share this game",
    record: "Record",
    copy: "Copy Record",
    save: "Save File",
    link: "Copy Link",
    copied: "Copied.",
    saved: "Saved.",
    failed: (cause: string): string => sentence(`That did not work: ${cause}`),
  },
  notice: (about: Notice): string => sentence(notice(about)),
  hostNotices: {
    storageBlocked: "This browser blocks storage. You can play, but games last only while this page is open.",
    browserTooOld: "This browser is too old for the game. It needs Chrome 92, Firefox 98 or Safari 16.4.",
    sessionFailed: "The game stopped working. Your moves are saved.",
  } satisfies Record<HostNotice, string>,
  bootFailed: (cause: string): string => sentence(`The game could not start: ${cause}`),
};
