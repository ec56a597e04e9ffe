package scenes

import (
	"fmt"
	"testing"
	"time"

	"solitaire/rules/play"
	"solitaire/scenes/profile"
)

func TestAFamiliarTableIsBareOnceItHasBeenPlayedButNotInItsLesson(t *testing.T) {
	r := newRig(t).set(profile.AutoPlay, int(play.Off)).visit("klondike/3")
	bare := func() string { return fmt.Sprint(r.table().Layout().Bare) }
	r.expect("at first", bare(), "false")
	r.solve().wait(time.Second)
	r.expect("while the win is shown", bare(), "false")
	r.rest()
	r.visit("klondike-three/3")
	r.expect("under another of its rule sets", bare(), "true")
	r.keys("t").rest()
	r.expect("in its lesson", bare(), "false")
	r.visit("spider/3")
	r.expect("in another game", bare(), "false")
}
