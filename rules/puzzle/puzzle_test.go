package puzzle

import (
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/review"
	"solitaire/rules/rulestest"
)

var every = flag.Bool("every", false, "prove every puzzle, and not a sample")

// sample returns some of the puzzles, always the same ones.
func sample(all []Puzzle, full, short int) []Puzzle {
	all = slices.Clone(all)
	if *every {
		return all
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:min(len(all), rulestest.Size(full, short))]
}

func TestAThousandPuzzlesOfTenGamesFitInFortyKilobytes(t *testing.T) {
	families, ids, deals, easy := map[*rules.Game]int{}, map[string]bool{}, map[string]bool{}, 0
	for _, p := range All() {
		families[p.Rules.Family()]++
		ids[p.ID], deals[fmt.Sprint(p.Rules.ID(), p.Deal)] = true, true
		if p.Rating <= FirstRating.Points {
			easy++
		}
	}
	for _, p := range OfHabits() {
		ids[p.ID] = true
	}
	n, size := len(All()), len(ratedFile)+len(dailyFile)+len(habitsFile)
	if n < 1000 || len(families) < 10 || size > 40_000 || easy < n/5 {
		t.Errorf("%d puzzles of %d games take %d bytes, and %d are easy", n, len(families), size, easy)
	}
	if len(ids) != n+len(OfHabits()) || len(deals) != n {
		t.Errorf("%d puzzles have %d deals, and with those of habits %d ids", n, len(deals), len(ids))
	}
}

func TestEachPuzzleIsInViewAndProved(t *testing.T) {
	for _, p := range sample(All(), 200, 30) {
		s := *p.Game().State()
		proof, ok := Prove(s)
		if legal := s.Legal(nil); !ok || !InView(&s) || Finish(&s) != nil || len(proof.Winning) > min(3, len(legal)/2) {
			t.Errorf("%s #%d: of %v, %v win", p.Rules.ID(), p.Deal, legal, proof.Winning)
		}
		for _, m := range proof.Solution {
			if err := s.Check(m); err != nil {
				t.Fatal(p.ID, m, err)
			}
			s.Apply(m)
		}
		if s.Status() != rules.Won {
			t.Errorf("%s #%d: the solution does not win", p.Rules.ID(), p.Deal)
		}
	}
}

func TestMovesComeBackFromAFileAsTheyWere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, g := range rules.Games() {
		game := dealt(g, 8_589_934_591)
		for legal := game.State().Legal(nil); len(legal) > 0 && game.Cursor() < 200; legal = game.State().Legal(nil) {
			game.PlayLine(legal[random.IntN(len(legal)):][:1])
		}
		p := New(g, game.Deal(), game.Line())
		p.Rating = TopRating
		if back := decode(string(Encode([]Puzzle{p}))); len(back) != 1 || back[0] != p || !slices.Equal(back[0].Game().Line(), game.Line()) {
			t.Errorf("%s: %v", g.ID(), back)
		}
	}
}

func TestEachDayKeepsItsPuzzleOfMiddlingDifficulty(t *testing.T) {
	sum := crc32.NewIEEE()
	for i, p := range Days() {
		if day := record.Day(50*DaysInCycle + i); Daily(day) != p || p.Rating < 1100 || p.Rating >= 1600 {
			t.Errorf("day %d has %s, of %d", day, Daily(day).ID, p.Rating)
		}
		_, _ = fmt.Fprintln(sum, p.ID, record.Link(p.Game()))
	}
	if len(Days()) != DaysInCycle || sum.Sum32() != 0xd8560ae2 {
		t.Errorf("the %d daily puzzles have changed: their sum is %#x", len(Days()), sum.Sum32())
	}
}

func TestEveryHabitHasAPositionThatItsMistakeDoesNotSolve(t *testing.T) {
	for _, h := range review.Habits {
		if !slices.ContainsFunc(OfHabits(), func(p Puzzle) bool { return p.Habit == h }) {
			t.Errorf("%s has no position", h)
		}
	}
	for _, p := range sample(OfHabits(), 8, 2) {
		g := p.Game()
		mistake := g.History()[g.Cursor():]
		verdictOf := func(m rules.Move) Verdict { return OneMove(g, mistake, m).Judge(always).Verdict }
		if verdictOf(mistake[0]) != Wrong || !slices.ContainsFunc(g.State().Legal(nil), func(m rules.Move) bool { return verdictOf(m) == Right }) {
			t.Errorf("%s in %s", p.Habit, record.Link(g))
		}
	}
}

func TestARatingFindsThePlayersStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []int{700, 1200, 1800} {
		player, r, families := Player{Tries: map[string]int{}, Knows: func(*rules.Game) bool { return true }}, FirstRating, map[*rules.Game]bool{}
		for range 60 {
			player.Rating = r.Points
			p := Choose(player, random)
			if player.Tries[p.ID] > 0 || max(p.Rating-r.Points, r.Points-p.Rating) > 300 {
				t.Errorf("a player of %d was given %s, of %d", r.Points, p.ID, p.Rating)
			}
			player.Tries[p.ID], player.Recent, families[p.Rules.Family()] = 1, []*rules.Game{p.Rules}, true
			r = r.After(p.Rating, random.Float64() < Expected(strength, p.Rating))
		}
		if max(r.Points-strength, strength-r.Points) > 150 || len(families) < 5 {
			t.Errorf("a player of %d comes to %d, over %d games", strength, r.Points, len(families))
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	for b.Loop() {
		Daily(DaysInCycle - 1)
	}
}

// BenchmarkJudge judges every legal move all along the solutions of some puzzles.
func BenchmarkJudge(b *testing.B) {
	var questions []Question
	for _, p := range sample(All(), 100, 100) {
		g := p.Game()
		proof, _ := Prove(*g.State())
		for _, next := range proof.Solution {
			if Finish(g.State()) != nil {
				break
			}
			for _, m := range g.State().Legal(nil) {
				questions = append(questions, PlayOut(g, m, play.Safe))
			}
			g.PlayLine([]rules.Move{next})
		}
	}
	for b.Loop() {
		late, undecided := 0, 0
		for _, q := range questions {
			ruling, ok := q.JudgeQuickly()
			if !ok {
				late, ruling = late+1, q.Judge(always)
			}
			if ruling.Verdict == Undecided {
				undecided++
			}
		}
		b.ReportMetric(100*float64(late)/float64(len(questions)), "%-in-background")
		b.ReportMetric(float64(undecided), "undecided")
	}
	b.ReportMetric(float64(len(questions)), "moves")
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(questions)), "ms/move")
}
