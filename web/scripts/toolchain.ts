// The programs that turn Rust into WebAssembly. What is missing is installed under `target/tools`.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

export const WASM = "wasm32-unknown-unknown";
export const root = path.resolve(import.meta.dirname, "../..");
const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const tools = path.join(target, "tools");

export function run(program: string, args: string[], env = process.env): void {
  execFileSync(program, args, { cwd: root, env, stdio: "inherit" });
}

function output(program: string, args: string[]): string {
  const { stdout, status } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** The environment in which `cargo` builds for the web, and the folder that it builds in. */
export function cargoForWasm(): { env: NodeJS.ProcessEnv; folder: string } {
  if (!output("cargo", ["--version"])) throw new Error("Install Rust first: https://rustup.rs");
  const hasTarget = (): boolean =>
    existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM]));
  const own = path.join(tools, "rust");
  const hasOwn = existsSync(path.join(own, "lib/rustlib", WASM));
  if (!hasTarget() && !hasOwn) output("rustup", ["target", "add", WASM]);
  if (hasTarget()) return { env: process.env, folder: target };

  if (!hasOwn) {
    if (!output("micromamba", ["--version"])) {
      throw new Error(`Rust lacks the target ${WASM}, and \`rustup target add\` did not add it`);
    }
    const packages = ["rust=1.96", `rust-std-${WASM}=1.96`];
    run("micromamba", ["create", "-y", "-q", "-p", own, "-c", "conda-forge", ...packages]);
  }
  const folder = path.join(tools, "target");
  const PATH = path.join(own, "bin") + path.delimiter + process.env.PATH;
  return { env: { ...process.env, PATH, CARGO_TARGET_DIR: folder }, folder };
}

/** It must be of the version of the crate that is locked. */
export function wasmBindgen(): string {
  const version = output("cargo", ["pkgid", "wasm-bindgen"]).replace(/.*[#@]/, "");
  const program = path.join(tools, "bin", "wasm-bindgen");
  if (output(program, ["--version"]) !== `wasm-bindgen ${version}`) {
    const crate = ["wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen"];
    run("cargo", ["install", "--debug", "--force", "--root", tools, ...crate]);
  }
  return program;
}

export function xz(input: Buffer): Buffer {
  const args = ["run", "--quiet", "--locked", "--release", "-p", "stepbook-web-xz"];
  return execFileSync("cargo", args, { cwd: root, input, maxBuffer: Infinity });
}
