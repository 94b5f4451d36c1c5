// The address at which other people find the app, for links, QR codes and frames.

import { computed } from "@preact/signals";
import * as v from "valibot";

import { preference } from "../store/preference";

/** A copy that was opened from a disk has no address. */
const ownAddress = location.protocol.startsWith("http") ? location.origin + location.pathname : "";

/** An address that the user has given, since other people cannot reach this copy. */
export const givenAddress = preference("address", v.string(), "");

export const appAddress = computed(() => givenAddress.value || ownAddress);

/** An address as it was typed, with `https://` if that was left out, and without any level. */
export function completed(typed: string): string {
  const address = typed.trim().replace(/#.*/, "");
  return !address || /^[a-z]+:\/\//i.test(address) ? address : `https://${address}`;
}

/** The names and numbers of computers that are only known on their own network. */
const PRIVATE_HOST =
  /^[^.]*$|\.(local|localhost)$|^(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

/** Whether a reader anywhere could open an address. */
export function isPublic(address: string): boolean {
  try {
    const { protocol, hostname } = new URL(address);
    return protocol.startsWith("http") && !PRIVATE_HOST.test(hostname);
  } catch {
    return false;
  }
}

export const isOwnAddressPublic = isPublic(ownAddress);
