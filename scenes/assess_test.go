package scenes

import (
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/scenes/profile"
	"solitaire/scenes/session"
)

func hasAccuracy(text string) bool { return strings.Contains(text, "Accuracy ") }

func TestTheEndOfALostGameGivesItsAccuracyOnceAndThenRests(t *testing.T) {
	r := improvingRig(t).lose()
	r.await(func() bool { return hasAccuracy(r.banner().Text) })
	if r.rest(); r.banner().Topic != session.NoWayOn || !slices.ContainsFunc(r.said, hasAccuracy) || r.wait(frameTime) < 100*time.Millisecond {
		t.Errorf("%+v, said %q", r.banner(), r.said)
	}
	r.starved = true
	if r.reload().wait(frameTime); !hasAccuracy(r.banner().Text) || r.profile.AssessmentsWaiting() > 0 {
		t.Errorf("after a reload: %+v", r.banner())
	}
}

func TestTheSettingHidesTheAccuracy(t *testing.T) {
	r := improvingRig(t).set(profile.Improving, 0).lose()
	if r.rest(); r.banner().Topic != session.NoWayOn || strings.Contains(strings.ToLower(r.banner().Text), "accuracy") || r.store.Files["assessments.txt"] != "" {
		t.Errorf("%+v", r.banner())
	}
}

func TestTurningTheSettingOffStopsTheReviewInTheBackground(t *testing.T) {
	r := improvingRig(t).visit("golf/7").keys("d", "d")
	r.starved = true
	r.profile.AskAssessment(r.session().Attempt())
	game, _ := r.profile.NextToAssess()
	r.wait(frameTime)
	r.set(profile.Improving, 0).wait(frameTime)
	r.starved = false
	r.wait(frameTime)
	if _, done := r.coach.ReviewWhenIdle(game); done {
		t.Error("the review ran to its end")
	}
	r.rest()
}
