// The view "Share": a link and its QR code, a frame for another page, and files for a post.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { renderSVG } from "uqr";
import * as v from "valibot";

import type { About } from "../../generated/board";
import { type Frame, queryFor } from "../embed/frame";
import { board } from "../engine/engine";
import { language, plural, t } from "../language/language";
import { levelName } from "../language/names";
import { movesSoFar } from "../play/game";
import { artName } from "../state/look";
import { complain } from "../state/notices";
import { preference } from "../store/preference";
import { Button } from "../ui/Button";
import { Check, Segments, Select, TextField } from "../ui/fields";
import { Picture } from "../ui/Picture";
import { appAddress, completed, givenAddress, isOwnAddressPublic } from "./address";
import { Copyable } from "./Copyable";
import { PostCard } from "./PostCard";
import { Reach } from "./Reach";

/** In characters. A phone could not read the QR code of a longer address from a screen. */
const LONGEST_FOR_QR = 1200;

const theme = preference("embed-theme", v.string(), "");
const hasHints = preference("embed-hints", v.boolean(), true);

const here = location.href.replace(/[?#].*/, "");

function frameAddress(address: string, frame: Frame, link: string): string {
  return `${address}${address.includes("?") ? "&" : "?"}${queryFor(frame)}#${link}`;
}

/** The HTML of a frame with this address and this title. */
function snippet(source: string, title: string): string {
  const element = document.createElement("iframe");
  element.setAttribute("src", source);
  // Some editors take a `<` for a tag, even within quotes.
  element.setAttribute("title", title.replace(/[<>]/g, " "));
  element.setAttribute("loading", "lazy");
  element.setAttribute("style", "width:100%;max-width:480px;height:640px;border:0");
  return element.outerHTML;
}

/** Asks where the app is hosted, for a copy that other people cannot reach. */
function AddressCard(): VNode {
  return (
    <section class="card stack">
      <TextField
        label={t("Address of stepbook")}
        placeholder="https://"
        value={givenAddress.value}
        onChange={(typed) => givenAddress.set(completed(typed))}
      />
      <Reach address={appAddress.value || here} />
    </section>
  );
}

function LinkCard({ url, title }: { url: string; title: string }): VNode {
  // The share sheet also fails when the user closes it, which needs no word.
  const share = (): Promise<void> => navigator.share({ title, url }).catch(() => undefined);
  return (
    <section class="card stack" aria-labelledby="send">
      <h2 id="send">{t("Send it")}</h2>
      <p class="muted">{t("The link holds the whole puzzle. Nothing is stored on a server.")}</p>
      <Copyable label={t("Link")} text={url} action={t("Copy the link")}>
        {"share" in navigator && (
          <Button icon="share" isMain onClick={share}>
            {t("Share…")}
          </Button>
        )}
      </Copyable>
      {url.length <= LONGEST_FOR_QR && (
        <div class="qr">
          <Picture svg={renderSVG(url, { border: 4 })} alt={t("The link as a QR code")} />
        </div>
      )}
    </section>
  );
}

export function ShareView({ level: { entry } }: { level: About }): VNode {
  const made = movesSoFar();
  const sharesPosition = useSignal(false);
  const moves = sharesPosition.value ? made : "";
  const link = useSignal(entry.link);
  useEffect(() => {
    board.run((api) => api.gameLink(entry.link, moves)).then((own) => (link.value = own), complain);
  }, [entry.link, moves]);

  const address = appAddress.value || here;
  const title = levelName(entry);
  const frame = {
    theme: theme.value,
    hasHints: hasHints.value,
    language: language.value.tag,
    art: artName.value,
  };
  const sample = frameAddress(here, frame, link.value);
  return (
    <div class="columns even">
      <div class="stack">
        {made && (
          <Segments
            label={t("What to share")}
            options={{
              start: t("The start"),
              position: plural(made.split(" ").length, "After {n} move", "After {n} moves"),
            }}
            value={sharesPosition.value ? "position" : "start"}
            onChange={(which) => (sharesPosition.value = which === "position")}
          />
        )}
        {(!isOwnAddressPublic || givenAddress.value) && <AddressCard />}
        <LinkCard url={`${address}#${link.value}`} title={title} />
        <PostCard entry={entry} moves={moves} link={link.value} />
      </div>
      <section class="card stack" aria-labelledby="embed">
        <h2 id="embed">{t("Put it in a blog")}</h2>
        <p class="muted">
          {t("Paste this into the HTML of your page, and your readers can play there.")}
        </p>
        <div class="fields">
          <Select
            label={t("Theme")}
            options={{ "": t("Automatic"), light: t("Light"), dark: t("Dark") }}
            value={theme.value}
            onChange={theme.set}
          />
          <Check
            label={t("Hide the hints and the solution")}
            value={!hasHints.value}
            onChange={(isOn) => hasHints.set(!isOn)}
          />
        </div>
        <Copyable
          label={t("Snippet")}
          text={snippet(frameAddress(address, frame, link.value), title)}
          action={t("Copy the snippet")}
        />
        <iframe key={sample} class="sample" src={sample} title={t("As your readers will see it")} />
      </section>
    </div>
  );
}
