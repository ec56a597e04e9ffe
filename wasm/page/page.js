// The page's side of the game: what wasm/main.go calls, here and in the scripts
// that follow. That adds post, settle and breathed once it runs.
const page = (window.page = { calm: false, post() {}, settle() {} });

function post(kind, { x = 0, y = 0, text = "", ctrl = false, shift = false, repeat = false, when = 0 } = {}) {
  page.post(kind, x, y, text, ctrl, shift, repeat, when);
  page.wake();
}
const notice = (text) => post("notice", { text });

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
(reducedMotion.onchange = () => { page.calm = reducedMotion.matches; })();

page.fullScreen = async () => {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    notice("This browser has no full screen: add the game to the home screen instead");
  }
};

const speech = document.getElementById("speech");
page.say = (text) => {
  speech.appendChild(document.createElement("div")).textContent = text;
  if (speech.childElementCount > 50) speech.firstChild.remove();
};

// Lettering, for what the game's font lacks. The browser has fonts for every script.
let pen = null;
function penOfSize(size) {
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return Object.assign(pen, { font: `500 ${size}px sans-serif`, fillStyle: "white" });
}
page.measure = (text) => penOfSize(100).measureText(text).width / 100;
page.letter = (text, size, width, height, baseline) => {
  Object.assign(penOfSize(size).canvas, { width, height }); // which resets the pen
  penOfSize(size).fillText(text, 0, baseline, width);
  return pen.getImageData(0, 0, width, height).data;
};
