package lobby

import (
	"math/rand/v2"
	"slices"
	"strings"

	"solitaire/rules"
	"solitaire/rules/play"
	"solitaire/rules/puzzle"
	"solitaire/rules/record"
	"solitaire/rules/review"
	"solitaire/scenes/profile"
)

// beginPuzzle starts a try at the present position of a game. It leaves the player's own games as they are.
func (l *Lobby) beginPuzzle(id string, g *play.Game, day record.Day) Arrival {
	l.coach.Cancel()
	start := g.Cursor()
	return Arrival{Attempt: l.profile.Begin(record.Saved{Game: g.Until(start), Kind: record.Puzzle, PuzzleID: id, PuzzleStart: start, Day: day})}
}

// PuzzleRating returns the player's rating, and the number of puzzles that it rests on.
func (l *Lobby) PuzzleRating() (rating, tried int) {
	r, _ := l.profile.PuzzleRating()
	return r.Points, r.Tried
}

// NextPuzzle goes on with the last puzzle if that was left unsolved, or else opens one near the player's rating.
func (l *Lobby) NextPuzzle() Arrival {
	if kept := l.profile.Puzzles(); len(kept) > 0 && !kept[0].Recorded && kept[0].Day == 0 && kept[0] != l.profile.OnTable() {
		if p, _ := puzzle.Find(kept[0].PuzzleID); p.Rating > 0 {
			return l.Resume(kept[0])
		}
	}
	return l.newPuzzle()
}

func (l *Lobby) newPuzzle() Arrival {
	rating, _ := l.PuzzleRating()
	player := puzzle.Player{Rating: rating, Tries: l.triesAndSkips(), Knows: func(family *rules.Game) bool {
		_, played := l.profile.Settings().RuleSet(family)
		return played
	}}
	for _, a := range l.profile.Puzzles() {
		player.Recent = append(player.Recent, a.Rules())
	}
	p := puzzle.Choose(player, rand.New(rand.NewPCG(uint64(l.coach.AnyDeal()), 0)))
	return l.beginPuzzle(p.ID, p.Game(), 0)
}

// triesAndSkips counts a puzzle that has just been open as tried, so that one which is skipped does not come straight back.
func (l *Lobby) triesAndSkips() map[string]int {
	tries := l.profile.TriesByPuzzle()
	for _, a := range l.profile.Puzzles() {
		tries[a.PuzzleID]++
	}
	return tries
}

// PuzzleAfter opens the puzzle that follows one, solved or not. After a mistake of the player's, that is the next that is due.
func (l *Lobby) PuzzleAfter(a *profile.Attempt) Arrival {
	if strings.HasPrefix(a.PuzzleID, profile.MistakePrefix) {
		due := l.profile.DueMistakes(record.DayOf(l.now()))
		skipped := slices.IndexFunc(due, func(m profile.Mistake) bool { return m.ID == a.PuzzleID })
		for _, m := range due[skipped+1:] {
			if arrival, ok := l.MistakePuzzle(m); ok {
				return arrival
			}
		}
	}
	return l.newPuzzle()
}

// DailyPuzzleRules returns the game of a day's puzzle.
func DailyPuzzleRules(day record.Day) *rules.Game { return puzzle.Daily(day).Rules }

// DailyPuzzle opens a day's puzzle, where it was left if it is unsolved.
func (l *Lobby) DailyPuzzle(day record.Day) Arrival {
	for _, a := range l.profile.Puzzles() {
		if a.Day == day && !a.Recorded {
			return l.Resume(a)
		}
	}
	p := puzzle.Daily(day)
	return l.beginPuzzle(p.ID, p.Game(), day)
}

// MistakePuzzle opens the position in which the player made a mistake. It reports false if the stored moves cannot be read.
func (l *Lobby) MistakePuzzle(m profile.Mistake) (Arrival, bool) {
	g, ok := m.Game()
	if !ok {
		return Arrival{}, false
	}
	return l.beginPuzzle(m.ID, g, 0), true
}

// HabitPuzzle opens a position in which a habit led to a mistake: in the family of a game if there is one, and else in another.
func (l *Lobby) HabitPuzzle(g *rules.Game, h review.Habit) Arrival {
	p := l.habitPuzzle(g, h)
	return l.beginPuzzle(p.ID, p.Game(), 0)
}

// HabitPuzzleRules returns the game that [Lobby.HabitPuzzle] would open.
func (l *Lobby) HabitPuzzleRules(g *rules.Game, h review.Habit) *rules.Game {
	return l.habitPuzzle(g, h).Rules
}

func (l *Lobby) habitPuzzle(g *rules.Game, h review.Habit) puzzle.Puzzle {
	tries := l.triesAndSkips()
	distance := func(p puzzle.Puzzle) []int {
		return []int{oneIf(p.Habit != h), oneIf(p.Rules.Family() != g.Family()), tries[p.ID]}
	}
	return slices.MinFunc(puzzle.OfHabits(), func(a, b puzzle.Puzzle) int { return slices.Compare(distance(a), distance(b)) })
}

// PuzzlePrefix starts the address of a puzzle, and its ID follows.
const PuzzlePrefix = "puzzle/"

// PuzzleByID opens a shipped puzzle or a mistake of the player's, where it was left if it is unsolved. It reports false if there is no such puzzle.
func (l *Lobby) PuzzleByID(id string) (Arrival, bool) {
	for _, a := range l.profile.Puzzles() {
		if a.PuzzleID == id && !a.Recorded {
			return l.Resume(a), true
		}
	}
	for _, m := range l.profile.Mistakes() {
		if m.ID == id {
			return l.MistakePuzzle(m)
		}
	}
	if today := record.DayOf(l.now()); puzzle.Daily(today).ID == id {
		return l.DailyPuzzle(today), true
	}
	p, found := puzzle.Find(id)
	if !found {
		return Arrival{}, false
	}
	return l.beginPuzzle(p.ID, p.Game(), 0), true
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
