// Every word that a player reads or hears, in one table.

import { coach } from "./coach";
import { games } from "./games";
import { menus } from "./menus";
import { play } from "./play";

export const text = { ...menus, ...games, ...play, ...coach };
