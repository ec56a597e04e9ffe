//go:build !js

package main

import "testing"

func TestTheBrowserIsNeverAskedForGamepads(t *testing.T) {
	h, tab := visit(t)
	tab.Inject(`window.asked = 0; Navigator.prototype.getGamepads = () => { asked++; return [] }`)
	tab.Open(h.at("#golf/1"))
	if asked := tab.Eval("asked"); asked != "0" {
		t.Errorf("it was asked %s times", asked)
	}
}
