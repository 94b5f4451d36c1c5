// The entry point. It starts the whole app, or in a frame of another page only the board.

import { frame } from "./embed/frame";
import { startEmbedded } from "./embed/start";
import "./page";
import { startApp } from "./start";

void (frame ? startEmbedded() : startApp());
