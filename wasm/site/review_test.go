//go:build !js

package main

import (
	"strings"
	"testing"
)

func TestAReviewRunsInTheBrowserAndIsRememberedAsHelp(t *testing.T) {
	h, tab := visit(t)
	tab.Open(h.at("#golf-wrap/1"))
	tab.Keys(strings.Repeat("d", 10) + "v")
	tab.Hear("This game is not over")
	tab.Keys("\t")
	tab.Hear("Not now")
	tab.Keys("\t\r")
	tab.Hear("Your chance now is")
	tab.Await(saved("golf-wrap") + `.includes("reviewed: 1") && !` + saved("golf-wrap") + `.includes("assisted")`)
	tab.Eval("history.back()")
	tab.Hear("counts as a win with help")
	tab.Keys("d")
	tab.Await(saved("golf-wrap") + `.includes("assisted: 1")`)
}
