"use strict";
const element = (id) => document.getElementById(id);
const [slider, play, reveal, solution, meaning] =
  ["slider", "play", "reveal", "solution", "meaning"].map(element);
const moves = [...element("moves").children];
const summary = meaning.textContent;
const beat = Number(element("board").dataset.beat);
const animations = element("board").getAnimations({ subtree: true });
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// Beat 0 is the start, beat n is move n, and one more ends it all. Pieces rest late in a beat.
const restAfter = (count) => count + (count === moves.length ? 1.9 : 0.9);
let made = 0;
let time = restAfter(0);
let playing = false;
let frame;

function swapWords(button) {
  [button.textContent, button.dataset.other] = [button.dataset.other, button.textContent];
}

function draw(now) {
  time = now;
  for (const animation of animations) animation.currentTime = time * beat;
}

function setPlaying(wanted) {
  if (playing !== wanted) swapWords(play);
  playing = wanted;
}

// One move is played, forwards or backwards. Anything further is a jump.
function show(count) {
  count = Math.max(0, Math.min(moves.length, count));
  const glides = Math.abs(count - made) === 1;
  const [from, to] = [glides ? restAfter(made) : restAfter(count), restAfter(count)];
  made = count;
  slider.value = made;
  meaning.textContent = made ? moves[made - 1].title : summary;
  moves.forEach((move, index) =>
    index + 1 === made ? move.setAttribute("aria-current", "step") : move.removeAttribute("aria-current"));

  cancelAnimationFrame(frame);
  const began = performance.now();
  const tick = () => {
    const share = from === to ? 1 : Math.min(1, (performance.now() - began) / beat / Math.abs(to - from));
    draw(calm.matches ? to : from + (to - from) * share);
    if (share < 1) frame = requestAnimationFrame(tick);
    else if (playing && made < moves.length) frame = requestAnimationFrame(() => show(made + 1));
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
  if (playing) show(made === moves.length ? 0 : made + 1);
};
reveal.onclick = () => {
  solution.hidden = !solution.hidden;
  reveal.setAttribute("aria-expanded", !solution.hidden);
  swapWords(reveal);
  go(0);
  if (!solution.hidden) play.focus({ preventScroll: true });
};
slider.oninput = () => go(Number(slider.value));
moves.forEach((move, index) => (move.onclick = () => go(index + 1)));

const targets = { first: () => 0, previous: () => made - 1, next: () => made + 1, last: () => moves.length };
for (const [id, target] of Object.entries(targets)) element(id).onclick = () => go(target());
document.onkeydown = (event) => {
  const id = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" }[event.key];
  if (!id || solution.hidden || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(targets[id]());
};
draw(time);
