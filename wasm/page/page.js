// The page's side of the game: what wasm/main.go calls. That adds post, settle
// and breathed once it runs.
const page = (window.page = { calm: false, post() {}, settle() {} });

function post(kind, { x = 0, y = 0, text = "", ctrl = false, shift = false, repeat = false, when = 0 } = {}) {
  page.post(kind, x, y, text, ctrl, shift, repeat, when);
  page.wake();
}
const notice = (text) => post("notice", { text });

// Frames. The engine asks for one after another; while nothing moves, the
// request is held back until there is input.
const nextFrame = requestAnimationFrame.bind(window), later = setTimeout.bind(window);
let resting = false, woken = false, heldBack = null, alarm = 0;
window.requestAnimationFrame = (frame) => {
  if (resting && !woken) heldBack = frame;
  else nextFrame(frame);
  woken = false;
};
page.wake = () => {
  woken = !heldBack;
  if (heldBack) nextFrame(heldBack);
  heldBack = null;
};
page.rest = (milliseconds) => {
  resting = milliseconds > 0;
  clearTimeout(alarm);
  if (resting) alarm = later(page.wake, Math.ceil(milliseconds));
  else if (heldBack) page.wake();
  started();
};
// The engine also looks at the page's focus ten times a second. At rest, once will do.
window.setTimeout = (act, delay) => later(act, heldBack && delay > 50 ? Math.max(delay, 1000) : delay);

// A search lets the page in between its slices. A timer would add 4 ms to each.
const breath = new MessageChannel();
breath.port1.onmessage = () => page.breathed();
page.breathe = () => breath.port2.postMessage(0);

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

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
(reducedMotion.onchange = () => { page.calm = reducedMotion.matches; })();

// The address. Whatever is not the bare menu has an entry in the history that
// lies on one for the menu, so that Back closes it.
let goingBack = false, wanted = [];
page.link = () => {
  const link = location.hash.slice(1);
  try { return decodeURIComponent(link); } catch { return link; }
};
page.locate = (title, address, away) => {
  document.title = title;
  wanted = [title, address, away];
  if (goingBack) return;
  const menu = location.href.split("#")[0], wasAway = history.state === "game";
  if (wasAway && !away) {
    goingBack = true;
    history.back();
    return;
  }
  if (!wasAway) history.replaceState(null, "", menu);
  if (away) history[wasAway ? "replaceState" : "pushState"]("game", "", address ? menu + "#" + address : menu);
};
addEventListener("popstate", () => {
  if (!goingBack) return post("visit", { text: page.link() });
  goingBack = false;
  page.locate(...wanted);
});

// Files. One byte over the largest limit is passed on, for the game to refuse.
const limit = 16 << 20;
function postFile(kind, file) {
  file.slice(0, limit + 1).arrayBuffer().then(
    (bytes) => post(kind, { text: new Uint8Array(bytes) }),
    () => notice("That file can't be read"));
}
page.download = (name, text) => {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  later(() => URL.revokeObjectURL(href), 60000);
  notice("Exported to your downloads, as " + name);
};
const chooser = document.getElementById("chooser");
chooser.onchange = () => {
  if (chooser.files.length) postFile("import", chooser.files[0]);
  chooser.value = ""; // so that the same file can be chosen again
};
page.chooseFile = () => chooser.click();

// The clipboard.
page.copy = (text, done = "Copied") => {
  const byCommand = () => { // for a host without HTTPS
    addEventListener("copy", (e) => {
      e.clipboardData.setData("text/plain", text);
      e.preventDefault();
    }, { once: true });
    notice(document.execCommand("copy") ? done : "The browser would not allow copying");
  };
  Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(() => notice(done), byCommand);
};
page.paste = () => Promise.resolve().then(() => navigator.clipboard.readText()).then(
  (text) => post("open", { text }),
  () => notice("The browser would not allow that: paste with Ctrl+V instead"));
page.share = (link) => {
  const url = location.href.split("#")[0] + "#" + link, copy = () => page.copy(url, "A link to this position is copied");
  if (navigator.share) navigator.share({ title: document.title, url }).catch((e) => e.name === "AbortError" || copy());
  else copy();
};

page.fullScreen = () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else Promise.resolve().then(() => document.documentElement.requestFullscreen())
    .catch(() => notice("This browser has no full screen: add the game to the home screen instead"));
};

const speech = document.getElementById("speech");
page.say = (text) => {
  speech.appendChild(document.createElement("div")).textContent = text;
  if (speech.childElementCount > 50) speech.firstChild.remove();
};
