package scenes

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata" // for zones whose clocks change at midnight

	"solitaire/rules/deals"
	"solitaire/rules/record"
	"solitaire/rules/rulestest"
	"solitaire/scenes/games"
	"solitaire/scenes/profile"
	"solitaire/scenes/ui"
)

// ofAll follows the number of a day's deals that are won.
var ofAll = fmt.Sprintf(" of %d won", len(games.Families()))

// The rig starts on Monday 6 May 2030.

// streak returns what the menu says of the daily streak.
func (r *rig) streak() string {
	return strings.TrimPrefix(r.named("Today's deals"), "Today's deals in every game, on the calendar. ")
}

// withDays stores a result of Golf for each day from today back; a space is none.
func (r *rig) withDays(outcomes string) *rig {
	for ago, outcome := range outcomes {
		if outcome != ' ' {
			r.store.Files["results.txt"] += logLine(golf, ago+1, 60, record.DayOf(*r.date)-record.Day(ago), profile.Outcome(outcome))
		}
	}
	return r.reopen()
}

func TestTheCalendarShowsEachDayAndItsDeals(t *testing.T) {
	r := newRig(t).withDays("wal   w").press("Today's deals")
	for _, want := range []string{
		"Monday 6 May: 1" + ofAll + ", today", "Sunday 5 May: 1" + ofAll + ", with help", "Saturday 4 May: 0" + ofAll,
	} {
		r.expect("a day", r.named(want[:10]), want)
	}
	r.expect("tomorrow", r.named("Tuesday 7"), "")
	r.expect("today's deal", r.named("Golf"), "Golf, won")
	r.expect("yesterday's", r.press("Sunday 5").named("Golf"), "Golf, won with help")
	r.expect("last month", r.press("Previous month").lastSaid(), "Tuesday 30 April: 1"+ofAll)
	r.expect("and back", r.press("Next month").lastSaid(), "Monday 6 May: 1"+ofAll)
	if next, _ := r.control("Next month"); next.Do != nil {
		t.Error("the calendar goes into the future")
	}
}

func TestEveryMonthHasItsDaysUnderTheirNames(t *testing.T) {
	r := newRig(t).press("Today's deals")
	previous, _ := r.control("Previous month")
	monday, _ := r.control("Monday")
	for month := time.Date(2030, 4, 1, 0, 0, 0, 0, time.UTC); month.Year() > 2027; month = month.AddDate(0, -1, 0) {
		r.click(previous.Rect.Centre()) // as fast as a double click
		for day := month; day.Month() == month.Month(); day = day.AddDate(0, 0, 1) {
			cell, found := r.control(day.Format("Monday 2 January:"))
			if column := int((cell.Rect.Centre().X - monday.Rect.X) / monday.Rect.W); !found || time.Weekday((column+1)%7) != day.Weekday() {
				t.Fatalf("%v is at %v", day, cell.Rect)
			}
		}
	}
}

func TestACaughtUpDealIsForItsDayAndMendsTheStreak(t *testing.T) {
	r := newRig(t).withDays("w ww")
	r.expect("before", r.streak(), "Your daily streak is 1 day.")
	other := r.secondWindow().press("Today's deals", "Sunday 5")
	r.press("Today's deals", "Sunday 5", "Golf")
	r.expect("the deal", fmt.Sprint(r.game().Deal()), fmt.Sprint(deals.Today(golf, r.date.AddDate(0, 0, -1))))
	if r.reopen().solve().rest(); !r.heard("That was the deal for Sunday 5 May. Your daily streak is 4 days.") {
		t.Errorf("the win says %q", r.said)
	}
	r.expect("the calendar opens at that day", r.press("Daily deals").named("Golf"), "Golf, won")
	r.expect("after", r.press("Close", "Games").reopen().streak(), "Your daily streak is 4 days.")
	r.expect("in another window", other.send(ui.Event{Kind: ui.Focus}).named("Golf"), "Golf, won")
}

func TestAnUnfinishedCatchUpIsResumedUnderItsOwnRules(t *testing.T) {
	r := newRig(t)
	want := r.press("Today's deals", "Friday 3", "Golf").keys("d").link()
	r.visit("golf-wrap/1").keys("d").press("Games").reopen()
	r.expect("resumed", r.press("Today's deals", "Friday 3", "Golf, under way").link(), want)
	r.expect("another day's", r.press("Games", "Today's deals").named("Golf"), "Golf")
}

func TestALostCatchUpThatIsReplayedIsStillForItsDay(t *testing.T) {
	r := newRig(t).press("Today's deals", "Friday 3", "Golf").playOut()
	r.keys("l").press("Finished", "Replay").solve().keys(ui.Escape)
	r.expect("that day", r.press("Today's deals").named("Friday 3"), "Friday 3 May: 1"+ofAll)
}

func TestADealThatComesRoundAgainIsKeptApartForEachDay(t *testing.T) {
	r := newRig(t)
	today := record.DayOf(*r.date)
	past := today - 1
	for deals.Today(golf, past.Date()) != deals.Today(golf, *r.date) {
		past--
	}
	r.press("More about Golf", "Today's deal").keys("d")
	r.Play(r.lobby.Daily(golf, past))
	r.rest()
	r.reopen().solve()
	r.expect("then, and today", fmt.Sprint(r.profile.DayOutcome(golf, past), r.profile.DayOutcome(golf, today)), fmt.Sprint(profile.Won, 0))
}

func TestADealBegunBeforeMidnightIsForThatDay(t *testing.T) {
	r := newRig(t).press("More about Golf", "Today's deal")
	*r.date = r.date.AddDate(0, 0, 1)
	r.reopen().solve().keys(ui.Escape)
	r.expect("the menu", r.streak(), "Your daily streak is 1 day.")
	r.expect("today", r.press("Today's deals").named("Tuesday 7"), "Tuesday 7 May: 0"+ofAll+", today")
}

// sleepUntil lets the program sleep for as long as it asks, until the clock shows a day.
func (r *rig) sleepUntil(day int) {
	r.tb.Helper()
	r.rest()
	for wakes := 0; r.date.Day() != day; wakes++ {
		if wakes > 30 {
			r.tb.Fatalf("at %v it keeps waking", r.date)
		}
		sleep := r.wait(0)
		*r.date = r.date.Add(sleep)
		r.wait(sleep)
	}
}

func TestAnOpenCalendarTurnsAtMidnightInAnyZone(t *testing.T) {
	for zone, eve := range map[string][3]int{
		"Pacific/Kiritimati": {2030, 12, 31}, "Pacific/Pago_Pago": {2032, 2, 28},
		"America/Santiago": {2024, 9, 7},  // the clocks skip the first hour of the next day
		"America/Havana":   {2024, 11, 2}, // they go through it twice
	} {
		r, location := newRig(t), rulestest.Must(time.LoadLocation(zone))
		*r.date = time.Date(eve[0], time.Month(eve[1]), eve[2], 21, 30, 0, 0, location)
		next := record.DayOf(*r.date) + 1
		r.reopen().press("Today's deals").sleepUntil(next.Date().Day())
		if r.date.Minute() != 0 {
			t.Errorf("%s: it wakes at %v", zone, r.date)
		}
		r.expect(zone, r.named(next.Date().Format("Monday 2 January")), next.Date().Format("Monday 2 January")+": 0"+ofAll+", today")
		r.expect(zone, fmt.Sprint(r.press("Golf").session().Attempt().Day), fmt.Sprint(next))
	}
}

func TestFlyingWestTakesTheCalendarBackADayAndLosesNothing(t *testing.T) {
	r := newRig(t)
	*r.date = time.Date(2030, 5, 6, 2, 0, 0, 0, time.UTC)
	r.withDays("ww").press("Today's deals")
	*r.date = r.date.In(time.FixedZone("Los Angeles", -7*60*60))
	r.wait(time.Second)
	r.expect("there", r.named("Sunday 5")+r.named("Monday 6"), "Sunday 5 May: 1"+ofAll+", today")
	r.sleepUntil(6)
	r.expect("the next day", r.press("Close").streak(), "Your daily streak is 2 days.")
}

func TestADaysDealSleepsBeforeAMidnightThatTheClocksSkip(t *testing.T) {
	r := newRig(t)
	*r.date = time.Date(2026, 9, 5, 23, 30, 0, 0, rulestest.Must(time.LoadLocation("America/Santiago")))
	r.Play(r.lobby.Today(rulestest.Game(t, "golf")))
	r.rest()
	if d := r.wait(time.Minute); d < time.Minute {
		t.Errorf("a still table asks for a frame in %v", d)
	}
}
