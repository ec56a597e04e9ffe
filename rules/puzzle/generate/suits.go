package main

import (
	"slices"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/puzzle"
	"solitaire/rules/review"
)

// findSuitHabits is for two habits that the newcomers' rule sets, as casual players play them, do not show.
// It goes through games of whole suits with two suits, until it has a position for each.
func findSuitHabits(seed uint64, deals int) []puzzle.Puzzle {
	games := rules.Games()
	g := games[slices.IndexFunc(games, func(g *rules.Game) bool { return g.Traits().WholeSuits && g.Traits().Suits == 2 })]
	mixed, broken := clearest{}, clearest{}
	for deal := range rules.Deal(deals) {
		game := casualGame(g, deal+1, seed)
		for i, m := range game.Line() {
			before := game.Until(i)
			if _, found := mixed[review.MixesSuits]; !found && passesUpOwnSuit(before.State(), m) {
				mixed.review(game.Until(i+1), i)
			}
			if len(broken) == 0 && play.DealsRow(m) {
				broken.splitBefore(before, m)
			}
		}
	}
	return slices.DeleteFunc(slices.Concat(broken.puzzles(), mixed.puzzles()), func(p puzzle.Puzzle) bool {
		return p.Habit != review.MixesSuits && p.Habit != review.BreaksRun
	})
}

// passesUpOwnSuit reports whether a move builds on another suit, though some run could go on its own.
func passesUpOwnSuit(s *rules.State, m rules.Move) bool {
	inSuit := func(m rules.Move) bool { return s.Top(m.To) != 0 && s.Top(m.To).Suit() == s.Top(m.From).Suit() }
	return s.Top(m.To) != 0 && !inSuit(m) && slices.ContainsFunc(s.Legal(nil), func(other rules.Move) bool {
		return inSuit(other) && int(other.Count) == s.Liftable(other.From)
	})
}

// splitBefore splits a run just before a row is dealt. A split can always be taken back, so it is never a mistake by
// itself. The position after it is kept if the row, which was sound before, is now a mistake, and joining the run again is right.
func (best clearest) splitBefore(g *play.Game, row rules.Move) {
	legal := g.State().Legal(nil)
	i := slices.IndexFunc(legal, func(m rules.Move) bool { return m != row && int(m.Count) < g.State().Liftable(m.From) })
	if i < 0 {
		return
	}
	split, join := g.Clone(), rules.Move{From: legal[i].To, To: legal[i].From, Count: legal[i].Count}
	split.PlayLine(legal[i : i+1])
	if verdictOf(split, row) == puzzle.Wrong && verdictOf(g, row) == puzzle.Right && verdictOf(split, join) == puzzle.Right {
		p := puzzle.New(g.Rules(), g.Deal(), append(split.Line(), row))
		p.Habit = review.BreaksRun
		best[p.Habit] = candidate{Puzzle: p}
	}
}
