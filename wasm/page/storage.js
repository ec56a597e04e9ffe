// Storage. A change returns null, or the catalogue's key for why it failed.
const key = (name) => "solitaire/" + name;
function attempt(change) {
  try {
    change();
    return null;
  } catch (e) {
    return e.name === "QuotaExceededError" ? "platform.storage-full" : "platform.storage-blocked";
  }
}

page.read = (name) => {
  try { return localStorage.getItem(key(name)); } catch { return null; }
};
page.list = (folder) => {
  try {
    return Object.keys(localStorage).filter((k) => k.startsWith(key(folder + "/"))).map((k) => k.slice(key("").length)).sort().join("\n");
  } catch { return ""; }
};
page.remove = (name) => attempt(() => localStorage.removeItem(key(name)));
page.write = (name, text) => attempt(() => localStorage.setItem(key(name), text));
// The old name goes first, since full storage has no room for two copies.
page.rename = (from, to) => {
  const text = page.read(from);
  if (text === null) return null;
  const refusal = page.remove(from) ?? page.write(to, text);
  if (refusal) page.write(from, text);
  return refusal;
};

// A browser may clear a site's storage to make room, and Safari does after a week
// without a visit. Firefox is not asked to keep it, since it would ask the player.
function askToPersist() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}

// Storage has no lock, so two tabs that append at once can overwrite each
// other. Each hears of the other's write, and puts back what it has just added.
let added = [];
const append = (name, text) => page.write(name, (page.read(name) ?? "") + text);
page.append = (name, text) => {
  added.push({ name, text, until: Date.now() + 5000 });
  return append(name, text);
};
addEventListener("storage", (e) => {
  added = added.filter(({ until }) => Date.now() < until);
  for (const { name, text } of added) {
    if (e.key === key(name) && e.newValue && !page.read(name).includes(text)) append(name, text);
  }
});
