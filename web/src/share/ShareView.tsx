// The view "Share": a link to the level, and a snippet of HTML that embeds it in another page.

import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { About } from "../../generated/board";
import { printsCollection } from "../state/collection";
import { show } from "../state/level";
import { notify } from "../state/notices";
import { change, ownAddress, settings } from "../state/settings";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";

/** The address of a hosted app, as the user has typed it for links and QR codes. */
const typedAddress = (): string => settings.value.values["play-url"] ?? "";

/** The HTML of a frame that plays a level, with the app that is hosted at `address`. */
function snippet(address: string, { link, name }: About["entry"]): string {
  const separator = address.includes("?") ? "&" : "?";
  const frame = document.createElement("iframe");
  frame.setAttribute("src", `${address}${separator}embed#${link}`);
  // Some editors take a `<` for a tag, even within quotes.
  frame.setAttribute("title", name.replace(/[<>]/g, " "));
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("style", "width:100%;max-width:480px;height:600px;border:0");
  return frame.outerHTML;
}

/** A text with a button that copies it. `noun` is what the button and the notices call it. */
function Copyable({ label, noun, text }: { label: string; noun: string; text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      notify({ text: `The ${noun} was copied.` });
    } catch {
      notify({ text: `This browser lets no page copy. The ${noun} is selected for you to do so.` });
    }
  }

  return (
    <>
      <label class="field code">
        <span>{label}</span>
        <textarea ref={field} readonly rows={4} value={text} />
      </label>
      <div class="row">
        <Button icon="copy" isMain onClick={copy}>
          Copy the {noun}
        </Button>
      </div>
    </>
  );
}

/** Asks where the app is hosted, for a copy that was opened as a file. */
function AddressCard(): VNode {
  return (
    <section class="card stack">
      <p>
        This copy of stepbook is a file, which only you can open. For links that others can follow,
        give an address where it is hosted.
      </p>
      <TextField
        label="Address of stepbook"
        placeholder="https://"
        value={typedAddress()}
        onChange={(typed) => change({ "play-url": typed })}
      />
    </section>
  );
}

function makePicture(): void {
  settings.value = { ...settings.value, product: "diagram" };
  printsCollection.value = false;
  show("Print");
}

export function ShareView({ level: { entry } }: { level: About }): VNode {
  const here = location.href.replace(/[?#].*/, "");
  const address = ownAddress || typedAddress().replace(/#.*/, "").trim() || here;
  return (
    <div class="columns">
      <div class="sample">
        <iframe
          key={entry.link}
          src={`${here}?embed#${entry.link}`}
          title="As your readers will see it"
        />
      </div>
      <div class="stack">
        {!ownAddress && <AddressCard />}
        <section class="card stack" aria-labelledby="send">
          <h2 id="send">Send it</h2>
          <p class="muted">The link holds the whole puzzle. Nothing is stored on a server.</p>
          <Copyable label="Link" noun="link" text={`${address}#${entry.link}`} />
        </section>
        <section class="card stack" aria-labelledby="embed">
          <h2 id="embed">Put it in a blog</h2>
          <p class="muted">
            Paste this into the HTML of your page, and your readers can play there.
          </p>
          <Copyable label="Snippet" noun="snippet" text={snippet(address, entry)} />
          <p class="muted">Or show it as a picture or an animation.</p>
          <div class="row">
            <Button icon="print" onClick={makePicture}>
              Make a picture
            </Button>
          </div>
        </section>
      </div>
    </div>
  );
}
