// The address. Any screen but the menu has an entry in the history, after
// one for the menu, so that Back closes it.
let goingBack = false, wanted = null;
// Back skips an entry in which the player did nothing, so none is added until they do.
let acted = false;

const menu = () => location.href.split("#")[0];
page.link = () => {
  const link = location.hash.slice(1);
  try { return decodeURIComponent(link); } catch { return link; }
};
page.locate = (title, address, away) => {
  document.title = title;
  wanted = { url: address ? menu() + "#" + address : menu(), away };
  showAddress();
};

function showAddress() {
  if (goingBack || !wanted) return;
  const wasAway = history.state === "game";
  try {
    if (wasAway && !wanted.away) {
      goingBack = true;
      history.back();
    } else if (!wasAway && wanted.away && acted) {
      history.replaceState(null, "", menu());
      history.pushState("game", "", wanted.url);
    } else {
      history.replaceState(history.state, "", wanted.url);
    }
  } catch {} // Safari refuses changes that come too fast, and the next change corrects the address
}

function playerActed() {
  if (acted) return;
  acted = true;
  showAddress();
}

addEventListener("popstate", () => {
  const ours = goingBack || (field.open && !page.link());
  goingBack = false;
  field.close();
  if (ours) return showAddress();
  if (page.link()) acted = false; // the entry may be new
  post("visit", { text: page.link() });
});
