// The entry point of `embed.html`, which has only the board and none of the code for the rest.

import "../page";
import { startEmbedded } from "./start";

void startEmbedded();
