package deals

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/rules"
)

// Everyone's deal of the day rests on these. A new game adds a line after them.
func TestTheListsAreFrozen(t *testing.T) {
	for n, want := range map[int]string{
		15: "2046e3a5f6757aa81f04700184b48973deb2ece52e5835ed21a45201a49ccd69",
		23: "3c5ae29fe8cf74a5d05feb71206948adfc212002388f7a7ef08b0c4b3997e6f3",
	} {
		released := strings.Join(slices.Collect(strings.Lines(lists))[:n], "")
		if got := fmt.Sprintf("%x", sha256.Sum256([]byte(released))); got != want {
			t.Errorf("the checksum of the first %d lists is %s", n, got)
		}
	}
}

func TestEachGameHasAThousandDealsInThirds(t *testing.T) {
	for _, g := range rules.Games() {
		easy, medium, hard := List(g, Easy), List(g, Medium), List(g, Hard)
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(easy, medium, hard))))
		if len(easy) != 334 || len(medium) != 333 || len(hard) != 333 || len(all) != 1000 {
			t.Errorf("%s: %d easy, %d medium and %d hard; %d in all", g.ID(), len(easy), len(medium), len(hard), len(all))
		}
	}
}

func TestTodayGoesThroughTheWholeList(t *testing.T) {
	g := rules.Games()[0]
	var got []rules.Deal
	for day := range 1000 {
		got = append(got, Today(g, time.Date(2027, time.January, 1+day, 12, 0, 0, 0, time.UTC)))
	}
	if want := []rules.Deal{1555, 4807, 2687}; !slices.Equal(got[:3], want) {
		t.Errorf("2027 begins with %v, want %v", got[:3], want)
	}
	slices.Sort(got)
	if !slices.Equal(got, slices.Sorted(slices.Values(slices.Concat(List(g, Easy), List(g, Medium), List(g, Hard))))) {
		t.Error("a thousand days do not give the thousand listed deals")
	}
}

// The menu asks for many days' deals at once.
func TestTodayDoesNotParseTheListAgain(t *testing.T) {
	g := rules.Games()[0]
	if allocations := testing.AllocsPerRun(10, func() { Today(g, time.Time{}) }); allocations > 0 {
		t.Errorf("%v allocations a call", allocations)
	}
}

func TestTodayGoesByTheLocalDate(t *testing.T) {
	g := rules.Games()[0]
	dawn := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.FixedZone("Kiribati", 14*60*60))
	dusk := time.Date(2027, time.March, 1, 23, 59, 59, 0, time.FixedZone("Samoa", -11*60*60))
	if Today(g, dawn) != Today(g, dusk) || Today(g, dawn) == Today(g, dawn.UTC()) {
		t.Errorf("%d at dawn, %d at dusk, %d the day before", Today(g, dawn), Today(g, dusk), Today(g, dawn.UTC()))
	}
}

func TestAGameWithNoDataStillHasADealToday(t *testing.T) {
	g := new(rules.Game)
	for _, day := range []time.Time{{}, time.Unix(1<<31, 0)} {
		if deal := Today(g, day); deal < 1 || deal > rules.MaxDeal || List(g, Easy) != nil || RateOf(g) != (Rate{}) {
			t.Errorf("%v: deal %d, list %v, rate %v", day, deal, List(g, Easy), RateOf(g))
		}
	}
}
