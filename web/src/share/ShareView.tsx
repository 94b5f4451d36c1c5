import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { About } from "../../generated/board";
import { printsCollection } from "../state/collection";
import { show } from "../state/level";
import { notify } from "../state/notices";
import { change, ownAddress, settings } from "../state/settings";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";

function snippet(address: string, { link, name }: About["entry"]): string {
  const frame = document.createElement("iframe");
  frame.setAttribute("src", `${address}${address.includes("?") ? "&" : "?"}embed#${link}`);
  // Some editors take a `<` for a tag, even within quotes.
  frame.setAttribute("title", name.replace(/[<>]/g, " "));
  frame.setAttribute("loading", "lazy");
  frame.setAttribute("style", "width:100%;max-width:480px;height:600px;border:0");
  return frame.outerHTML;
}

function Copyable({ label, what, text }: { label: string; what: string; text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      notify({ text: `The ${what} was copied.` });
    } catch {
      notify({ text: `This browser lets no page copy. The ${what} is selected for you to do so.` });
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
          Copy the {what}
        </Button>
      </div>
    </>
  );
}

function makePicture(): void {
  change({ product: "picture" });
  printsCollection.value = false;
  show("Print");
}

export function ShareView({ level: { entry } }: { level: About }): VNode {
  const here = location.href.replace(/[?#].*/, "");
  const address = ownAddress || settings.value.playUrl.replace(/#.*/, "").trim() || here;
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
        {!ownAddress && (
          <section class="card stack">
            <p>
              This copy of stepbook is a file, which only you can open. For links that others can
              follow, give an address where it is hosted.
            </p>
            <TextField
              label="Address of stepbook"
              placeholder="https://"
              value={settings.value.playUrl}
              onChange={(playUrl) => change({ playUrl })}
            />
          </section>
        )}
        <section class="card stack" aria-labelledby="send">
          <h2 id="send">Send it</h2>
          <p class="muted">The link holds the whole puzzle. Nothing is stored on a server.</p>
          <Copyable label="Link" what="link" text={`${address}#${entry.link}`} />
        </section>
        <section class="card stack" aria-labelledby="embed">
          <h2 id="embed">Put it in a blog</h2>
          <p class="muted">
            Paste this into the HTML of your page, and your readers can play there.
          </p>
          <Copyable label="Snippet" what="snippet" text={snippet(address, entry)} />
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
