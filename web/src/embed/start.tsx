// Starts the app in a frame of another page.

import { render } from "preact";

import { followLanguage } from "../language/language";
import { followAddress } from "../state/level";
import { EmbeddedView } from "./EmbeddedView";

export async function startEmbedded(): Promise<void> {
  await followLanguage();
  render(<EmbeddedView />, document.getElementById("app")!);
  await followAddress();
}
