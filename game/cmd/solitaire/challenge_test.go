package main

import (
	"runtime"
	"strings"
	"testing"

	"solitaire/rules/challenge"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
)

func TestOnlyPlayOpensAChallenge(t *testing.T) {
	link := "https://example.org/#" + rulestest.Must(challenge.Challenge{Game: rulestest.Must(record.ReadLink("golf/1/h-f1"))}.Link())
	message := "I won Golf #1 in 2:10.\n" + link
	expect := func(commandLine, input, want string) {
		t.Helper()
		if got := transcribe(commandLine, input); got.status == answered || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: %+v", commandLine, got)
		}
	}
	for _, command := range []string{"show", "solve", "hint", "review"} {
		expect(command+" -", message, "a friend's challenge")
		expect(command+" "+link, "", "a friend's challenge")
	}
	expect("play -", message[:len(message)-1], "standard input: The challenge is cut short")
	if t.Setenv("DISPLAY", ""); runtime.GOOS == "linux" { // It gets as far as the window.
		expect("play -", message, noDisplay)
		expect("play "+link, "", noDisplay)
	}
}
