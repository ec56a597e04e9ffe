//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"solitaire/rules/rulestest"
	"solitaire/wasm/browser"
)

// BenchmarkFirstFrame loads the site and a bare engine page in turn, each
// gzipped and in a new browser, and reports the medians.
func BenchmarkFirstFrame(b *testing.B) {
	chromium := rulestest.Need(b, browser.Programs...)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	rulestest.Must(packer.Write(rulestest.Must(compile("./testdata/bare"))))
	_ = packer.Close()
	index := string(release()["index.html"])
	goRuntime := index[strings.Index(index, "const program"):strings.Index(index, "// The page's side")]
	h := serve(b)
	h.files["bare.gz"], h.files["bare.html"] = packed.Bytes(), []byte(`<body><script>`+goRuntime+`const go = new Go();
		const unpack = r => new Response(r.body.pipeThrough(new DecompressionStream("gzip")), {headers: {"Content-Type": "application/wasm"}});
		WebAssembly.instantiateStreaming(fetch("bare.gz").then(unpack), go.importObject).then(r => go.run(r.instance))</script>`)
	const runs = 7
	times := map[string][]float64{}
	for i := range 2 * runs {
		name := []string{"bare.html", "index.html"}[i%2]
		tab, stop := browser.Start(chromium, func(err error) { b.Fatal(err) })
		tab.Inject(`const ends = [], gl = WebGL2RenderingContext.prototype, draw = gl.drawElements;
			gl.drawElements = function (...args) {
				if (!window.drawing) queueMicrotask(() => { drawing = false; ends.push(performance.now()) }); // as the frame ends
				window.drawing = true;
				draw.apply(this, args);
			}`)
		time.Sleep(time.Second) // for the browser's own start
		tab.Do(chromedp.Navigate(h.at(name)))
		tab.Await("ends[1]")
		for _, frame := range []string{"0", "1"} {
			times[name+frame] = append(times[name+frame], rulestest.Must(strconv.ParseFloat(tab.Eval("ends["+frame+"]"), 64)))
		}
		stop()
	}
	median := func(name string) float64 { return slices.Sorted(slices.Values(times[name]))[runs/2] }
	b.ReportMetric(median("index.html0"), "first-ms")
	b.ReportMetric(median("bare.html0"), "bare-first-ms")
	b.ReportMetric(median("index.html0")/median("bare.html0"), "ratio")
	b.ReportMetric(median("index.html1"), "second-ms") // the first frame is felt; this has the menu
	b.ReportMetric(median("bare.html1"), "bare-second-ms")
}

// BenchmarkIdlePage reports the CPU seconds of all the browser's processes in 20
// seconds left alone: on a blank page, at a deal, and with the clock running.
func BenchmarkIdlePage(b *testing.B) {
	h, tab := visit(b)
	cpu := func() (seconds float64) {
		for _, p := range rulestest.Must(chromedp.CallBrowser(tab.Context, systeminfo.GetProcessInfo, cdp.Empty{})).ProcessInfo {
			seconds += p.CPUTime
		}
		return seconds
	}
	idle := func(unit string) {
		time.Sleep(10 * time.Second)
		before := cpu()
		time.Sleep(20 * time.Second)
		b.ReportMetric(cpu()-before, unit)
	}
	idle("blank-cpu-s")
	tab.Open(h.at("#harp/1"))
	idle("idle-cpu-s")
	tab.Keys("d")
	idle("clock-cpu-s")
}
