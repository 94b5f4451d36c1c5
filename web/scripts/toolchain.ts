// The programs that turn Rust into WebAssembly. What is missing is installed under `target/tools`.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { constants, setPriority } from "node:os";
import path from "node:path";

export const WASM = "wasm32-unknown-unknown";
export const root = path.resolve(import.meta.dirname, "../..");
const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const tools = path.join(target, "tools");

/** The arguments with which cargo builds some packages with one of the app's profiles. */
export function cargoBuild(profile: string, packages: string[]): string[] {
  const profiles = ["--config", "web/engine/profiles.toml", "--profile", profile];
  return ["build", "--locked", ...profiles, ...packages.flatMap((name) => ["-p", name])];
}

interface RunOptions {
  env?: NodeJS.ProcessEnv;
  /** Whether it should take only the processor time that other programs leave. */
  isBackground?: boolean;
}

/** Runs a program in the repository's root, and fails if that does. */
export async function run(
  program: string,
  args: string[],
  options: RunOptions = {},
): Promise<void> {
  const child = spawn(program, args, { cwd: root, env: options.env, stdio: "inherit" });
  if (options.isBackground && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [status] = (await once(child, "exit")) as [number | null];
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed`);
}

/** What a program prints, or nothing if it fails or is not installed. */
function output(program: string, args: string[], env = process.env): string {
  const { stdout, status } = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** The environment in which `cargo` builds for the web, and the folder that it builds in. */
export async function cargoForWasm(): Promise<{ env: NodeJS.ProcessEnv; folder: string }> {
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
    await run("micromamba", ["create", "-y", "-q", "-p", own, "-c", "conda-forge", ...packages]);
  }
  const folder = path.join(tools, "target");
  const PATH = path.join(own, "bin") + path.delimiter + process.env.PATH;
  return { env: { ...process.env, PATH, CARGO_TARGET_DIR: folder }, folder };
}

/** The path of the linker that comes with the Rust of this environment. */
export function linkerOf(env: NodeJS.ProcessEnv): string {
  return path.join(output("rustc", ["--print", "target-libdir"], env), "../bin/rust-lld");
}

/** Builds the program that binds the engines to JavaScript and packs files, and returns its path. */
export async function buildPacker(): Promise<string> {
  await run("cargo", cargoBuild("packer", ["stepbook-web-packer"]), { isBackground: true });
  return path.join(target, "packer", "stepbook-web-packer");
}
