//go:build linux

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os/exec"
	"sync"
	"testing"
	"time"

	"solitaire/game/desktest"
	"solitaire/rules/rulestest"
	"solitaire/scenes/table"
)

const screenWidth, screenHeight = 800, 640

// Window is an ordinary browser on a virtual desktop, from which all its input comes.
type Window struct {
	Page
	Desk    *desktest.Desk
	Speaker *desktest.Speaker
	View    table.Rect // where the page lies on the screen

	probe   *probe
	command *exec.Cmd
}

// NewWindow prepares a browser, or skips the test if it is not installed.
func NewWindow(tb testing.TB, brand Brand) *Window {
	tb.Helper()
	w := &Window{Desk: desktest.New(tb, screenWidth, screenHeight), probe: newProbe()}
	tb.Cleanup(w.probe.Close)
	w.Speaker = w.Desk.PlugInSpeaker()
	w.command = brand(tb, w.Desk, rulestest.Must(url.Parse(w.probe.URL)))
	w.Page = Page{Fail: func(err error) { tb.Fatal(err) }, Eval: func(expression string) string {
		value, err := w.probe.ask(expression)
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}}
	return w
}

// Start opens the browser on a page, gives it the keyboard, and finds where it lies.
func (w *Window) Start(address string) {
	w.command.Args = append(w.command.Args, address)
	w.Desk.Start(w.command)
	w.Eval(`addEventListener("mousemove", (e) => window.corner = [e.screenX - e.clientX, e.screenY - e.clientY], true)`)
	nudge := 0
	w.Until("the window", func() bool {
		nudge = 1 - nudge
		if id := w.Desk.Xdotool("search --onlyvisible --limit 1 --name Solitaire"); id != "" {
			w.Desk.Xdotool("windowsize %s %d %d windowfocus %[1]s mousemove 300 %[4]d", id, screenWidth, screenHeight, 300+nudge)
		}
		return w.Eval(fmt.Sprint(`!!window.corner && document.hasFocus() && innerWidth == `, screenWidth)) == "true"
	})
	view := w.Eval(`[...corner, innerWidth, innerHeight]`)
	rulestest.Must(fmt.Sscanf(view, "%f,%f,%f,%f", &w.View.X, &w.View.Y, &w.View.W, &w.View.H))
}

// Load waits for the new page that an action brings.
func (w *Window) Load(action func()) {
	w.Eval("window.old = true")
	action()
	w.Await("!window.old")
}

// Visit goes to an address, which must differ from the present one before its #.
func (w *Window) Visit(address string) {
	w.Eval("window.old = true")
	w.Await(`!window.old || void (window.leaving ??= (location.href = ` + Quote(address) + `))`)
}

// Keys presses keys, named as xdotool names them.
func (w *Window) Keys(keys string) { w.Desk.Xdotool("key %s", keys) }

// Drag presses at one point of the page, and lets go at another.
func (w *Window) Drag(from, to table.Point) {
	w.Desk.Xdotool("mousemove %.0f %.0f mousedown 1 mousemove %.0f %.0f mouseup 1", w.View.X+from.X, w.View.Y+from.Y, w.View.X+to.X, w.View.Y+to.Y)
}

// The browsers' own buttons are at the same points in all three, measured from the page's corner.
var (
	BackButton    = table.Point{X: 22, Y: -20}
	ForwardButton = table.Point{X: 57, Y: -20}
	// RefuseToPaste is WebKit's No. It also closes Firefox's menu, and hits no button of the game's toolbar.
	RefuseToPaste = table.Point{X: screenWidth - 140, Y: 35}
)

// ClickUntil clicks until an expression is true, since nothing says when a browser's
// own button is ready. The page may be blocked meanwhile.
func (w *Window) ClickUntil(button table.Point, expression string) {
	ctx, stop := context.WithCancel(context.Background())
	var clicking sync.WaitGroup
	defer clicking.Wait()
	defer stop()
	clicking.Go(func() {
		// The pause grows, or a busy machine would do nothing but answer clicks.
		for pause := time.Second / 4; ; pause = min(2*pause, 16*time.Second) {
			select {
			case <-ctx.Done():
				return
			case <-time.After(pause):
				w.Drag(button, button)
			}
		}
	})
	w.Await(expression)
}

// Click clicks the middle of the element that an expression gives.
func (w *Window) Click(element string) {
	var at table.Point
	middle := w.Eval(`(r => [r.x + r.width / 2, r.y + r.height / 2])(` + element + `.getBoundingClientRect())`)
	rulestest.Must(fmt.Sscanf(middle, "%f,%f", &at.X, &at.Y))
	w.Eval(`window.clicked = false, ` + element + `.addEventListener("click", () => clicked = true)`)
	w.Drag(at, at)
	w.Await("clicked") // WebKit lets a key overtake a click
}

// Paste presses Ctrl+V. On a busy machine a browser may give up waiting for the
// clipboard's owner, and paste nothing: then it is pressed again.
func (w *Window) Paste() {
	w.Until("something to be pasted", func() bool {
		w.Eval(`window.pasted = null, addEventListener("paste", (e) => pasted = e.clipboardData.getData("text"), {once: true})`)
		w.Keys("ctrl+v")
		w.Await("pasted != null")
		return w.Eval("pasted") != ""
	})
}

// probe evaluates expressions in whichever page has its script, which keeps asking
// it for the next. A browser's own remote control would not do: it changes what a
// page may do with the clipboard, with sound and with the history.
type probe struct {
	*httptest.Server
	answers chan answer

	mu     sync.Mutex
	latest question
}

type question struct {
	Number     int
	Expression string
}

type answer struct {
	Number       int
	Value, Error string
}

func newProbe() *probe {
	p := &probe{answers: make(chan answer, 1)}
	p.Server = httptest.NewServer(p)
	return p
}

// Script must be at the top of every page that the window shows.
// A question that a page leaves unanswered goes to the next page.
func (w *Window) Script() string {
	return fmt.Sprintf(`<script>(async (pause) => {
		for (let answer = {}; ; await new Promise((done) => pause(done, 15))) {
			const asked = await fetch(%q, {method: "POST", body: JSON.stringify(answer)}).then((r) => r.json()).catch(() => ({}));
			if (!asked.Expression || asked.Number == answer.Number || document.readyState == "loading") continue;
			try {
				answer = {Number: asked.Number, Value: String(await (0, eval)(asked.Expression))};
			} catch (e) {
				answer = {Number: asked.Number, Error: String(e)};
			}
		}
	})(setTimeout.bind(window))</script>`, w.probe.URL)
}

func (p *probe) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var a answer
	// It is the browser's proxy too, so that nothing can leave the machine.
	if r.RequestURI != "/" || json.NewDecoder(r.Body).Decode(&a) != nil {
		w.WriteHeader(http.StatusForbidden)
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if a.Number == p.latest.Number && p.latest.Expression != "" {
		p.latest.Expression = ""
		p.answers <- a
	}
	w.Header().Set("Access-Control-Allow-Origin", "*")
	_ = json.NewEncoder(w).Encode(p.latest) // the page asks again
}

func (p *probe) ask(expression string) (string, error) {
	p.mu.Lock()
	p.latest = question{p.latest.Number + 1, "(" + expression + ")"}
	p.mu.Unlock()
	select {
	case a := <-p.answers:
		if a.Error != "" {
			return "", fmt.Errorf("%s: %s", expression, a.Error)
		}
		return a.Value, nil
	case <-time.After(timeout):
		return "", fmt.Errorf("no page answers %s", expression)
	}
}
