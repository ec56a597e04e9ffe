package scenes

import (
	"fmt"
	"strconv"
	"time"

	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/scenes/profile"
	"solitaire/scenes/session"
	"solitaire/scenes/ui"
)

// win is what there is to say of a won game. It is taken once, so that it stays
// true of that win whatever another window does to the attempt.
type win struct {
	title   string
	day     record.Day  // whose deal it was, or 0
	score   []ui.Figure // its parts, and then their sum; none if the score is hidden
	rows    []comparison
	remarks []string
}

// comparison sets one of a win's figures beside the best of the player's others.
type comparison struct {
	name, own, best string
	record          bool // this win beats that best
}

// movesRow is the place of the comparison that the solver has a part in.
const movesRow = 1

func newWin(p *profile.Profile, a *profile.Attempt, today record.Day) win {
	w := win{title: a.Title()}
	result, counted := p.ResultOf(a)
	others := p.StatsWithout(a)
	// compare is given figures of which the lower is the better.
	compare := func(name string, own, logged, least int, text func(int) string) {
		isRecord := result.Outcome == profile.Won && others.Won > 0 && own == logged && own < least
		w.rows = append(w.rows, comparison{name, text(own), best(others, text(least)), isRecord})
	}
	compare("Time", int(a.Elapsed/time.Second), result.Seconds, others.BestSeconds, clockText)
	compare("Moves", len(a.Turns()), result.Moves, others.BestMoves, strconv.Itoa)
	if p.Settings().On(profile.Score) {
		compare("Score", -a.Score(), -result.Score, -others.BestScore, func(n int) string { return strconv.Itoa(-n) })
		bonus := ui.Figure{Value: fmt.Sprintf("+%d", a.Score()-a.Points()), Name: "Time bonus"}
		w.score = []ui.Figure{count(a.Points(), "Points"), bonus, count(a.Score(), "Score")}
	}
	if a.Rules().Traits().Strokes {
		w.remarks = append(w.remarks, fmt.Sprintf("You finished on %s, %s.", session.Strokes(a.Strokes()), session.AgainstPar(a.Strokes(), play.HolePar)))
	}
	if counted && a.Day != 0 {
		w.day = a.Day
		w.remarks = append(w.remarks, dailyRemark(p, a.Day, today))
	}
	w.remarks = append(w.remarks, countRemark(p, a))
	return w
}

func dailyRemark(p *profile.Profile, day, today record.Day) string {
	remark := "That was today's deal."
	if day != today {
		remark = fmt.Sprintf("That was the deal for %s.", dayName(day))
	}
	if p.Daily(nil, today).Streak > 0 {
		remark += " " + streakText(p, today)
	}
	return remark
}

// countRemark says how the win is counted, which only the results can tell.
func countRemark(p *profile.Profile, a *profile.Attempt) string {
	result, counted := p.ResultOf(a)
	switch {
	case a.Kind == record.Lesson:
		return "This game began as a lesson, so it is not counted."
	case a.Kind == record.Practice:
		return "This game is practice, so it is not counted."
	case a.Dealt.IsZero():
		return "This game came with moves or as a board, so it is not counted."
	case !counted:
		return "This game was won before the statistics were reset, so it is not counted again."
	case result.Outcome == profile.AssistedWin:
		return "Won with the coach's help, and counted apart."
	}
	stats := p.Stats(a.Rules())
	if stats.Streak > 1 {
		return fmt.Sprintf("You have won %d of %d, and the last %d in a row.", stats.Won, stats.Played, stats.Streak)
	}
	return fmt.Sprintf("You have won %d of %d.", stats.Won, stats.Played)
}

// speech reads the win out.
func (w win) speech() []string {
	var lines []string
	for _, f := range w.score[:max(0, len(w.score)-1)] { // the sum has a row
		lines = append(lines, fmt.Sprintf("%s: %s.", f.Name, f.Value))
	}
	for _, row := range w.rows {
		switch {
		case row.record:
			lines = append(lines, fmt.Sprintf("%s: %s, a new best; it was %s.", row.name, row.own, row.best))
		case row.best != noFigure:
			lines = append(lines, fmt.Sprintf("%s: %s; your best is %s.", row.name, row.own, row.best))
		default:
			lines = append(lines, fmt.Sprintf("%s: %s.", row.name, row.own))
		}
	}
	return append(lines, w.remarks...)
}

// solverLine is the solver's way through a deal, which the coach looks for in the
// background. The game is over, so that is no help.
type solverLine struct {
	start    rules.State
	autoPlay play.Auto
	searched bool
	moves    int // counted as the player's are, without auto-play; 0 if it found no win
}

func newSolverLine(g *play.Game, autoPlay play.Auto) *solverLine {
	fresh := g.Clone()
	fresh.Restart()
	return &solverLine{start: *fresh.State(), autoPlay: autoPlay}
}

// poll reports whether the search has just ended.
func (l *solverLine) poll(c *coach.Coach) bool {
	if l.searched {
		return false
	}
	answer, ready := c.Ask(l.start)
	l.searched = ready
	for s := l.start; answer.Wins() && s.Status() != rules.Won; l.moves++ {
		turn := answer.Turn(s, l.autoPlay)
		for _, m := range turn {
			s.Apply(m)
		}
		answer.Line = answer.Line[min(len(turn), len(answer.Line)):] // a finish may be longer than the line's
	}
	return ready
}

func (l *solverLine) figure() string {
	switch {
	case !l.searched:
		return "…"
	case l.moves == 0:
		return "Gave up"
	}
	return strconv.Itoa(l.moves)
}

func (l *solverLine) speech() string {
	if l.moves == 0 {
		return "The solver gave up on this deal."
	}
	return fmt.Sprintf("The solver's line takes %s.", session.Count(l.moves, "move", "moves"))
}
