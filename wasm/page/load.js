// Loading. The program is shipped gzipped, since many hosts do not compress
// wasm, and under a name that changes with every release.
const loading = document.getElementById("loading"), progress = loading.querySelector("progress");
const shelf = "solitaire " + new URL(".", location).pathname;
let download = null, running = false;

function fail(why) {
  loading.hidden = false;
  progress.hidden = true;
  loading.querySelector("p").textContent = why;
}

// If this release cannot be had, the worker is asked for the one that is stored.
// The request is a file in the cache, which it takes out as it answers.
let fellBack = null;
const fallBack = () => (fellBack ??= askForStored());
async function askForStored() {
  try {
    const cache = await caches.open(shelf), stored = await (await cache.match(".")).text();
    if (stored.includes(program) || (await cache.delete("fall-back"))) return false; // it would go round and round
    await cache.put("fall-back", new Response());
    location.reload();
    return true;
  } catch {
    return false;
  }
}

// A download may also stop without failing.
let stalled = 0;
function expectMore() {
  clearTimeout(stalled);
  stalled = setTimeout(fallBack, 10000);
}

async function fetchProgram() {
  expectMore();
  const response = await fetch(program);
  if (!response.ok) throw new Error(response.status);
  const counted = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      expectMore();
      out.enqueue(chunk);
    },
    flush: () => clearTimeout(stalled),
  });
  const [kept, rest] = response.body.pipeThrough(counted).tee();
  download = new Response(kept).blob();
  download.catch(() => {});
  // Some hosts call the packing an encoding, and then the browser has undone it.
  const [sample, read] = rest.tee(), reader = sample.getReader();
  const packed = (await reader.read()).value[0] === 0x1f;
  reader.cancel().catch(() => {});
  return new Response(packed ? read.pipeThrough(new DecompressionStream("gzip")) : read,
    { headers: { "Content-Type": "application/wasm" } });
}

function started() {
  if (running) return;
  running = loading.hidden = true;
  const canvas = document.querySelector("canvas");
  canvas.setAttribute("role", "application");
  canvas.setAttribute("aria-label", "Solitaire. Question mark lists the keys.");
  keepForOffline().catch(() => {}); // it plays as well without
  askToPersist();
}

// The page is stored only after its program, so what is stored always starts.
async function keepForOffline() {
  const cache = await caches.open(shelf), files = [program, "manifest.json", "icon-64.png"];
  await navigator.serviceWorker.register("worker.js");
  if (!(await cache.match(program))) await cache.put(program, new Response(await download));
  download = null;
  await cache.addAll(files.slice(1));
  const index = await fetch(menu());
  if (!(await index.clone().text()).includes(program)) return;
  await cache.put(".", index);
  for (const { url } of await cache.keys()) {
    if (![".", ...files].some((file) => new URL(file, location).href === url)) await cache.delete(url);
  }
  document.documentElement.dataset.offline = "ready";
}

(async () => {
  if (!window.WebAssembly?.instantiateStreaming) return fail("This game needs WebAssembly, which this browser lacks or has turned off.");
  if (!window.DecompressionStream) return fail("This browser is too old for the game.");
  const loaded = await WebAssembly.instantiateStreaming(fetchProgram(), go.importObject).catch(() => null);
  clearTimeout(stalled);
  if (!loaded) return (await fallBack()) || fail("The game could not be downloaded. Check the connection, and reload the page.");
  await runEngine(loaded.instance).catch(console.error);
  // Only now is WebGL tried: a spare context would slow every start.
  fail(document.createElement("canvas").getContext("webgl2")
    ? "The game has stopped. Reload the page to go on where you left off."
    : "This game needs WebGL 2, which this browser lacks or has turned off.");
})();
