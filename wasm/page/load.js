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

async function fetchProgram() {
  const response = await fetch(program);
  if (!response.ok) throw new Error(response.status);
  const counted = new TransformStream({
    transform(chunk, out) {
      progress.value += chunk.length;
      out.enqueue(chunk);
    },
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
}

// The page is stored only after its program, so what is stored always starts.
async function keepForOffline() {
  const cache = await caches.open(shelf), files = [program, "manifest.json", "icon-64.png"];
  await navigator.serviceWorker.register("worker.js");
  if (!(await cache.match(program))) await cache.put(program, new Response(await download));
  download = null;
  await cache.addAll(files.slice(1));
  const index = await fetch(location.href.split("#")[0]);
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
  const go = new Go();
  const loaded = await WebAssembly.instantiateStreaming(fetchProgram(), go.importObject).catch(() => null);
  if (!loaded) return fail("The game could not be downloaded. Check the connection, and reload the page.");
  await go.run(loaded.instance).catch(console.error);
  // Only now is WebGL tried: a spare context would slow every start.
  fail(document.createElement("canvas").getContext("webgl2")
    ? "The game has stopped. Reload the page to go on where you left off."
    : "This game needs WebGL 2, which this browser lacks or has turned off.");
})();
