(() => {
"use strict";
const root = document.currentScript.parentElement;
const part = (name) => root.querySelector(`[data-part="${name}"]`);
const [board, slider, play, hint, reveal, solution, meaning, list] =
  ["board", "slider", "play", "hint", "reveal", "solution", "meaning", "stops"].map(part);
const stops = [...list.children];
const isAlone = () => root.matches("body > :only-child");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// Pieces rest late in a beat.
const restAt = (count) => Number(stops[count - 1]?.dataset.beat ?? 0) + 0.9;
let animations = [];
let made = 0;
let time = restAt(0);
let playing = false;
let frame;

function swapWords(button) {
  [button.textContent, button.dataset.other] = [button.dataset.other, button.textContent];
}

function draw(now) {
  time = now;
  for (const animation of animations) animation.currentTime = time * root.dataset.beat;
}

// A picture has no animations while it is hidden, as is that for the other colour scheme.
function findAnimations() {
  animations = board.getAnimations({ subtree: true });
  draw(time);
}

function setPlaying(wanted) {
  if (playing !== wanted) swapWords(play);
  playing = wanted;
}

function describe() {
  const stop = stops[made - 1];
  slider.value = made;
  part("progress").textContent = stop?.dataset.progress ?? "";
  meaning.textContent = stop?.title ?? (solution.hidden ? "" : meaning.dataset.summary);
  stops.forEach((other) => other.removeAttribute("aria-current"));
  stop?.setAttribute("aria-current", "step");
  list.scrollLeft = stop ? stop.offsetLeft - list.clientWidth / 2 : 0;
  for (const piece of board.querySelectorAll("[data-beats]")) {
    piece.classList.toggle("moved", piece.dataset.beats.split(" ").includes(String(made)));
  }
}

// One move is played, forwards or backwards. Anything further is a jump.
function show(count) {
  count = Math.max(0, Math.min(stops.length, count));
  const [from, to] = [restAt(Math.abs(count - made) === 1 ? made : count), restAt(count)];
  made = count;
  describe();
  findAnimations();

  cancelAnimationFrame(frame);
  const [began, length] = [performance.now(), (Math.abs(to - from) * root.dataset.beat) / part("speed").value];
  const tick = () => {
    const share = from === to ? 1 : Math.min(1, (performance.now() - began) / length);
    draw(calm.matches ? to : from + (to - from) * share);
    if (share < 1) frame = requestAnimationFrame(tick);
    else if (playing && made < stops.length) frame = requestAnimationFrame(() => show(made + 1));
    else setPlaying(false);
  };
  tick();
}

function go(count) {
  setPlaying(false);
  show(count);
}

play.onclick = () => {
  setPlaying(!playing);
  if (playing) show(made === stops.length ? 0 : made + 1);
};
hint.onclick = () => go(made === stops.length ? 0 : made + 1);
reveal.onclick = () => {
  [solution.hidden, hint.hidden] = [!solution.hidden, solution.hidden];
  reveal.setAttribute("aria-expanded", !solution.hidden);
  swapWords(reveal);
  go(solution.hidden ? 0 : made);
  if (!solution.hidden) play.focus({ preventScroll: true });
};
slider.oninput = () => go(Number(slider.value));
stops.forEach((stop, index) => (stop.onclick = () => go(index + 1)));

const targets = { first: () => 0, previous: () => made - 1, next: () => made + 1, last: () => stops.length };
for (const [name, target] of Object.entries(targets)) part(name).onclick = () => go(target());
document.addEventListener("keydown", (event) => {
  const name = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" }[event.key];
  const isOurs = root.contains(event.target) || isAlone();
  if (!name || !isOurs || solution.hidden || event.target === part("speed")) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(targets[name]());
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", findAnimations);
addEventListener("DOMContentLoaded", () => isAlone() && root.setAttribute("role", "main"));
findAnimations();
})();
