// How to print. The browser keeps it.

import * as v from "valibot";

import { PRODUCTS, type Product, type Settings, type Values } from "./form";
import { firstSettings } from "./firstSettings";
import { stored } from "./storage";

/** Whether the user's region prints on Letter paper. */
const usesLetter = /-(US|CA|MX|PH|CL|CO|VE)\b/.test(navigator.language);

const Schema = v.object({
  product: v.picklist(Object.keys(PRODUCTS) as Product[]),
  values: v.record(v.string(), v.string()),
});

const USUAL: Settings = { product: "sheet", values: { paper: usesLetter ? "letter" : "a4" } };

export const settings = stored<Settings>("print settings", Schema, firstSettings() ?? USUAL);

/** Gives some keys new values. An empty value stands for none. */
export function change(changes: Values): void {
  const { product, values } = settings.value;
  settings.value = { product, values: { ...values, ...changes } };
}

/** Where other people find the app. A file on a disk has no such address. */
export const ownAddress = location.protocol.startsWith("http")
  ? location.origin + location.pathname
  : "";
