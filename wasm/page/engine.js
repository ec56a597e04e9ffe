// What the engine is told, so that it rests and fits the screen.

// Frames. The engine asks for one after another; while nothing moves, the
// request is held back until there is input.
const nextFrame = requestAnimationFrame.bind(window), later = setTimeout.bind(window);
let resting = false, woken = false, heldBack = null, wakeTimer = 0;
function engineFrame(frame) {
  if (resting && !woken) heldBack = frame;
  else nextFrame(frame);
  woken = false;
}
page.wake = () => {
  woken = !heldBack;
  if (heldBack) nextFrame(heldBack);
  heldBack = null;
};
page.rest = (milliseconds) => {
  resting = milliseconds > 0;
  clearTimeout(wakeTimer);
  if (resting) wakeTimer = later(page.wake, Math.ceil(milliseconds));
  else if (heldBack) page.wake();
  started();
};
// The engine also looks at the page's focus ten times a second. At rest, once will do.
const engineTimer = (act, delay) => later(act, heldBack && delay > 50 ? Math.max(delay, 1000) : delay);

// withReplaced replaces one of the window's functions for the length of a call.
// No other script can run meanwhile, so none sees the replacement.
function withReplaced(name, replacement, call) {
  const real = window[name];
  window[name] = replacement;
  try { return call(); } finally { window[name] = real; }
}

const go = new Go(), imports = go.importObject.gojs, schedule = imports["runtime.scheduleTimeoutEvent"];
go.env = { GOGC: "off" }; // Collecting garbage would delay the first frame, after which wasm/main.go turns it on.
imports["runtime.scheduleTimeoutEvent"] = (stack) => withReplaced("setTimeout", engineTimer, () => schedule(stack));

// The engine starts within go.run, and keeps the requestAnimationFrame that it finds.
function runEngine(instance) {
  const ended = withReplaced("requestAnimationFrame", engineFrame, () => go.run(instance));
  document.querySelectorAll("meta[name=viewport]")[1]?.remove(); // the engine's, which ignores the safe area
  return ended;
}

// A search yields to the page by posting a message. A timer would add 4 ms each time.
const yielding = new MessageChannel();
yielding.port1.onmessage = () => page.resumed();
page.yield = () => yielding.port2.postMessage(0);

// The engine sizes itself by the body. Give it the safe area, in device pixels.
const table = document.getElementById("table");
for (const [name, side] of [["clientWidth", "width"], ["clientHeight", "height"]]) {
  Object.defineProperty(document.body, name, {
    get: () => Math.round(table.getBoundingClientRect()[side] * devicePixelRatio),
  });
}
(function watchScale() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new Event("resize"));
    watchScale();
  }, { once: true });
})();

// The engine asks for gamepads, which the game does not use. Once asked, Chromium
// polls for them without end, and that would be most of what a resting page costs.
navigator.getGamepads = () => [];
