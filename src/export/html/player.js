// The player shows the board by setting the time of its paused animations, counted in beats.
// A "stop" is where it rests after a move. Stop 0 is the start, and the others have buttons.
(() => {
"use strict";
const root = document.currentScript.parentElement;
const part = (name) => root.shadowRoot.querySelector(`[data-part="${name}"]`);
const board = part("board");
const slider = part("slider");
const playButton = part("play");
const backButton = part("back");
const hintButton = part("hint");
const revealButton = part("reveal");
const speedMenu = part("speed");
const solution = part("solution");
const meaning = part("meaning");
const stopList = part("stops");
const stopButtons = [...stopList.children];
const lastStop = stopButtons.length;
const LONGEST_WORDS_MEASURED = 8;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const isWholePage = () => root.matches("body > :only-child");

// Pieces rest late in a beat.
const timeOf = (stop) => Number(stopButtons[stop - 1]?.dataset.beat ?? 0) + 0.9;
const milliseconds = (beats) => beats * part("player").dataset.beat;

let animations = [];
let currentStop = 0;
let time = timeOf(0);
let isPlaying = false;
let frameRequest;

function swapLabel(button) {
  [button.textContent, button.dataset.other] = [button.dataset.other, button.textContent];
}

function setTime(beats) {
  time = beats;
  for (const animation of animations) animation.currentTime = milliseconds(time);
}

// A hidden picture, such as that for the other colour scheme, has no animations until it is shown.
function findAnimations() {
  animations = board.getAnimations({ subtree: true });
  setTime(time);
}

function setPlaying(wanted) {
  if (isPlaying !== wanted) swapLabel(playButton);
  isPlaying = wanted;
}

function describeCurrentStop() {
  const button = stopButtons[currentStop - 1];
  slider.value = currentStop;
  part("progress").textContent = button?.dataset.progress ?? "";
  meaning.textContent = button?.title ?? (solution.hidden ? "" : meaning.dataset.summary);
  backButton.setAttribute("aria-disabled", currentStop === 0);

  // The Tab key stops at only one of the moves, and the arrow keys go on from there.
  const hadFocus = stopList.matches(":focus-within");
  const tabStop = button ?? stopButtons[0];
  for (const other of stopButtons) {
    other.removeAttribute("aria-current");
    other.tabIndex = other === tabStop ? 0 : -1;
  }
  button?.setAttribute("aria-current", "step");
  if (hadFocus) tabStop.focus({ preventScroll: true });
  stopList.scrollLeft = button ? button.offsetLeft - stopList.clientWidth / 2 : 0;

  for (const piece of board.querySelectorAll("[data-beats]")) {
    const hasMoved = piece.dataset.beats.split(" ").includes(String(currentStop));
    piece.setAttribute("filter", hasMoved ? "url(#halo)" : "none");
  }
}

// Makes room for the words of every move, by adding copies of the longest that are not shown.
function reserveRoomForWords() {
  const all = stopButtons.map((button) => [button.dataset.progress, button.title]);
  all.push(["", meaning.dataset.summary]);
  all.sort((a, b) => b.join("").length - a.join("").length);
  for (const [progress, words] of all.slice(0, LONGEST_WORDS_MEASURED)) {
    const copy = document.createElement("p");
    copy.append(Object.assign(document.createElement("b"), { textContent: progress }), ` ${words}`);
    part("words").append(copy);
  }
}

// A single move is animated, forwards or backwards. Anything further is a jump.
function moveTo(wanted) {
  const stop = Math.max(0, Math.min(lastStop, wanted));
  const isSingleMove = Math.abs(stop - currentStop) === 1;
  const from = timeOf(isSingleMove ? currentStop : stop);
  currentStop = stop;
  describeCurrentStop();
  findAnimations();
  animate(from, timeOf(stop));
}

function animate(from, to) {
  cancelAnimationFrame(frameRequest);
  const started = performance.now();
  const duration = milliseconds(Math.abs(to - from)) / speedMenu.value;
  const drawFrame = () => {
    const share = from === to ? 1 : Math.min(1, (performance.now() - started) / duration);
    setTime(reducedMotion.matches ? to : from + (to - from) * share);
    if (share < 1) {
      frameRequest = requestAnimationFrame(drawFrame);
    } else if (isPlaying && currentStop < lastStop) {
      frameRequest = requestAnimationFrame(() => moveTo(currentStop + 1));
    } else {
      setPlaying(false);
    }
  };
  drawFrame();
}

function pauseAt(stop) {
  setPlaying(false);
  moveTo(stop);
}

const nextOrStart = () => (currentStop === lastStop ? 0 : currentStop + 1);

playButton.onclick = () => {
  setPlaying(!isPlaying);
  if (isPlaying) moveTo(nextOrStart());
};
hintButton.onclick = () => pauseAt(nextOrStart());
backButton.onclick = () => pauseAt(currentStop - 1);
revealButton.onclick = () => {
  const reveals = solution.hidden;
  solution.hidden = !reveals;
  hintButton.hidden = reveals;
  backButton.hidden = reveals;
  revealButton.setAttribute("aria-expanded", reveals);
  swapLabel(revealButton);
  pauseAt(reveals ? currentStop : 0);
  if (reveals) playButton.focus({ preventScroll: true });
};
slider.oninput = () => pauseAt(Number(slider.value));
for (const [index, button] of stopButtons.entries()) button.onclick = () => pauseAt(index + 1);

// Each of these is both a button and a key. The end is a key only once the solution is shown.
const commands = [
  { name: "first", key: "Home", run: () => pauseAt(0) },
  { name: "previous", key: "ArrowLeft", run: () => pauseAt(currentStop - 1) },
  { name: "next", key: "ArrowRight", run: () => pauseAt(currentStop + 1) },
  { name: "last", key: "End", run: () => pauseAt(lastStop) },
];
for (const { name, run } of commands) part(name).onclick = run;
document.addEventListener("keydown", (event) => {
  const command = commands.find(({ key }) => key === event.key);
  const [target] = event.composedPath();
  const isForPlayer = event.target === root || isWholePage();
  if (!command || !isForPlayer || target === speedMenu) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (solution.hidden && command.name === "last") return;
  event.preventDefault();
  command.run();
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", findAnimations);
addEventListener("DOMContentLoaded", () => {
  // Within another page, the player adds nothing to that page's outline.
  if (!isWholePage()) return;
  root.setAttribute("role", "main");
  part("title").setAttribute("role", "heading");
  part("title").setAttribute("aria-level", "1");
});
reserveRoomForWords();
describeCurrentStop();
findAnimations();
})();
