// Input goes to the game as events, because the engine loses a touch that
// starts and ends within a frame, and ignores one that is cancelled.
function place(e) {
  const { left, top } = table.getBoundingClientRect();
  return { x: (e.clientX - left) * devicePixelRatio, y: (e.clientY - top) * devicePixelRatio, when: e.timeStamp };
}

let playing = null; // the pointer that is down
addEventListener("pointerdown", (e) => {
  if (!e.isPrimary) {
    playing = null;
    post("cancel");
  } else if (e.button === 2) {
    post("rightclick", place(e));
  } else if (e.button === 0) {
    playing = e.pointerId;
    post("press", place(e));
  }
});
addEventListener("pointermove", (e) => {
  if (e.pointerId === playing || (playing === null && e.pointerType !== "touch")) post("move", place(e));
});
for (const [type, kind] of [["pointerup", "release"], ["pointercancel", "cancel"]]) {
  addEventListener(type, (e) => {
    if (e.pointerId !== playing) return;
    playing = null;
    post(kind, place(e));
  });
}
addEventListener("wheel", (e) => {
  if (e.ctrlKey) e.stopPropagation(); // the browser's zoom
  else post("wheel", { y: e.deltaY * (e.deltaMode ? 30 : 1) * devicePixelRatio });
}, { capture: true });

// The engine would swallow every key. Those of the browser are left to it.
addEventListener("keydown", (e) => {
  e.stopPropagation();
  const ctrl = e.ctrlKey || e.metaKey;
  let text = e.key.length === 1 ? e.key.toLowerCase() : e.key;
  // A letter of another alphabet stands for the Latin one on its key.
  if (/^\P{Script=Latin}$/u.test(text) && /\p{L}/u.test(text) && e.code.startsWith("Key")) text = e.code.slice(3).toLowerCase();
  if (e.altKey || (ctrl && !["z", "y", "c"].includes(text)) || /^(F([2-9]|10|12)|Shift|Control|Meta)$/.test(text)) return;
  e.preventDefault();
  post("key", { text, ctrl, shift: e.shiftKey, repeat: e.repeat });
}, { capture: true });

addEventListener("paste", (e) => post("open", { text: e.clipboardData.getData("text").slice(0, limit + 1) }));
addEventListener("dragover", (e) => e.preventDefault());
addEventListener("drop", (e) => {
  e.preventDefault();
  e.stopPropagation();
  postFile("open", e.dataTransfer.files[0] ?? new Blob([e.dataTransfer.getData("text")]));
}, { capture: true });
addEventListener("contextmenu", (e) => e.preventDefault());

addEventListener("blur", () => post("blur"));
addEventListener("focus", () => post("focus"));
function hide() {
  post("blur");
  page.settle();
}
addEventListener("pagehide", hide);
document.addEventListener("visibilitychange", () => (document.hidden ? hide() : post("focus")));

// The engine asks for gamepads, which the game does not use. Once asked, Chromium
// polls for them without end, and that would be most of what a resting page costs.
navigator.getGamepads = () => [];
