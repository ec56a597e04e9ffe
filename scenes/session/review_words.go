package session

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/review"
)

// Percent gives a chance as the review's chart does. Only a proof is 0% or 100%.
func Percent(c fair.Chance) string {
	switch {
	case c > 0 && c < 10:
		return "under 1%"
	case c > 990 && c < fair.Certain:
		return "over 99%"
	}
	return fmt.Sprintf("%d%%", int(c+5)/10)
}

// Sentence sums the game up or, until it can, says how far the review has got.
func (r *Review) Sentence() string {
	report, worst := r.report, r.report.Worst()
	switch report.Ending {
	case review.Unfinished:
		if len(report.Points) > r.Moves() {
			return "Looking for the last position that could be won…"
		}
		return "Going over your game…"
	case review.WonCleanly:
		return "You won, and no move was a clear mistake."
	case review.WonWithSlips:
		return fmt.Sprintf("You won, though %s made it less likely.", culprit(worst[0]))
	case review.NeverWinnable:
		if r.game.Deal() == 0 {
			return "This board could never be won."
		}
		return "This deal could never be won."
	case review.LostByMove:
		return Sentence(culprit(report.Mistakes[len(report.Mistakes)-1])) + " lost a game that could be won."
	case review.CostMost:
		return Sentence(culprit(worst[0])) + " cost most."
	case review.Unlucky:
		return "You played it well; the cards were against you."
	case review.NoOneMove:
		return "No one move was clearly to blame for this loss."
	case review.StillAlive:
		return r.aliveSentence()
	case review.TooShort:
		return "There are too few moves to judge."
	default:
		return r.unsureSentence()
	}
}

func culprit(m review.Mistake) string {
	switch {
	case m.Move == 0:
		return "the auto-play after the deal"
	case m.Auto:
		return fmt.Sprintf("the auto-play after move %d", m.Move)
	}
	return fmt.Sprintf("move %d", m.Move)
}

func (r *Review) aliveSentence() string {
	left := "the game can still be won"
	if chance := r.report.Points[r.Moves()].Chance; chance < fair.Certain {
		left = "your chance now is " + Percent(chance)
	}
	if worst := r.report.Worst(); len(worst) > 0 {
		return fmt.Sprintf("%s cost most, and %s.", Sentence(culprit(worst[0])), left)
	}
	return fmt.Sprintf("No move was a clear mistake, and %s.", left)
}

func (r *Review) unsureSentence() string {
	lost, doubt := r.report.Points[r.Moves()].Basis == review.Proved, r.report.Doubt
	switch {
	case doubt != nil && lost:
		return fmt.Sprintf("It could be won before %s, but the coach is not sure which move lost it.", culprit(*doubt))
	case doubt != nil:
		return fmt.Sprintf("It could be won before %s; after that the coach is not sure.", culprit(*doubt))
	case lost:
		return "It is lost, but the coach is not sure whether any move was to blame."
	}
	return "The coach is not sure whether this game can be won."
}

// Caveat says that the chances do not allow for how the deal was picked, or is "".
func (r *Review) Caveat() string {
	points := r.report.Points
	if r.winnable && len(points) > 0 && points[0].Basis == review.Estimated {
		return "The chances are for a random deal. " + wonByHints
	}
	return ""
}

// Caution says what playing on in the reviewed game itself would mean, or is "".
func (r *Review) Caution() string {
	switch {
	case !r.counted:
		return ""
	case r.game.Round.Hole() > 0:
		return "After a review, more play in this hole counts as help for the round."
	}
	return "After a review, a win in this game counts as a win with help."
}

// Words name the moment, and say what came of it.
func (m Moment) Words() (name, effect string) {
	name, effect = fmt.Sprintf("Move %d", m.Move), Percent(m.Before)+" to "+Percent(m.After)
	switch {
	case m.Kind == BadLuck:
		return "Worst card", effect
	case m.Kind == GoodLuck:
		return "Best card", effect
	case m.Move == 0:
		name = "Auto-play"
	}
	switch {
	case m.Kind == LastKnownWin:
		effect = "Last known win"
	case m.mistake.Proved:
		effect = "Lost the game"
	}
	return name, effect
}

// Caption is what there is to say of the move on show. Any part but its title may be empty.
type Caption struct {
	Title          string
	Played, Better string
	Why            string // the better move is better
	Then           string // how its line goes on
	Effect         string // on the chance
}

// Speech returns the caption as it is read out.
func (c Caption) Speech() string {
	var parts []string
	for _, part := range []string{c.Title, c.Played, c.Better, c.Why, c.Then, c.Effect} {
		if part != "" {
			parts = append(parts, strings.TrimSuffix(part, ".")+".")
		}
	}
	return strings.Join(parts, " ")
}

// Caption words the move on show.
func (r *Review) Caption() Caption {
	played, better := r.Arrows()
	if r.move == r.End() {
		return Caption{Title: "After " + Count(r.Moves(), "move", "moves"), Effect: r.standing(r.Moves())}
	}
	c := Caption{Title: fmt.Sprintf("Move %d of %d", r.move, r.Moves()), Played: "You played: " + tell(&r.state, played)}
	m := r.mistake
	if m == nil {
		c.Effect = r.effect()
		return c
	}
	c.Better, c.Why = "Better: "+tell(&r.state, better), m.Better.Why().String()
	c.Then = sequel(r.state, m.Better.Moves)
	if m.Auto {
		c.Title, c.Played = Sentence(strings.TrimPrefix(culprit(*m), "the ")), "Played for you: "+tell(&r.state, played)
	}
	switch {
	case !r.Blames():
		c.Better, c.Effect = "Sure to win: "+tell(&r.state, better), "No win was found after this move, but there may be one."
	case m.Proved:
		c.Effect = "Before this move the game could be won, and after it no line wins."
	default:
		c.Effect = fmt.Sprintf("On the cards that you had seen, this took the chance from %s to %s.", Percent(m.Before), Percent(m.After))
	}
	return c
}

// sequel tells the next few moves of a line, after its first. A line ends at the
// first unseen card that it turns up, so none is named.
func sequel(s rules.State, line []rules.Move) string {
	const most = 3
	var told []string
	for i := 1; i < len(line) && len(told) < most; i++ {
		s.Apply(line[i-1])
		switch draw, _ := s.HandMove(); {
		case line[i] != draw || i+1 == len(line):
			told = append(told, midSentence(tell(&s, line[i])))
		case len(told) == 0 || told[len(told)-1] != throughTheHand:
			told = append(told, throughTheHand)
		}
	}
	if told == nil {
		return ""
	}
	return "Then: " + strings.Join(told, "; ") + "."
}

const throughTheHand = "go on through the hand"

// midSentence takes the capital from a word, but not from a card's name.
func midSentence(text string) string {
	if second, _ := utf8.DecodeRuneInString(text[1:]); unicode.IsLower(second) {
		return strings.ToLower(text[:1]) + text[1:]
	}
	return text
}

// standing says how the game stood after so many moves.
func (r *Review) standing(moves int) string {
	if moves >= len(r.report.Points) {
		return ""
	}
	switch p := r.report.Points[moves]; {
	case moves == r.Moves() && r.game.Won():
		return "The game is won."
	case p.Basis == review.Undecided && !r.report.Done():
		return ""
	case p.Basis == review.Undecided:
		return "The coach is not sure whether the game could then be won."
	case p.Chance == fair.Certain:
		return "The game could be won from there."
	case p.Chance == 0 && p.Basis == review.Proved:
		return "The game could not be won from there."
	case p.Chance == 0:
		return "The coach can find no useful move from there."
	default:
		return fmt.Sprintf("The chance of winning was then %s.", Percent(p.Chance))
	}
}

// effect says what came of a move that was no mistake.
func (r *Review) effect() string {
	if r.move >= len(r.report.Points) {
		return ""
	}
	p := r.report.Points[r.move]
	blind, lucky := p.Cards()
	from, to, cards := Percent(blind), Percent(lucky), r.turnedUp()
	switch {
	case cards == "" || p.Basis == review.Undecided || from == to:
		return r.standing(r.move)
	case p.Basis == review.Proved && r.report.Points[r.move-1].Basis == review.Estimated:
		return fmt.Sprintf("%s, and every card had been seen. %s", cards, r.standing(r.move))
	case p.Luck > 0:
		return fmt.Sprintf("%s, which raised the chance from %s to %s.", cards, from, to)
	}
	return fmt.Sprintf("%s, which lowered the chance from %s to %s.", cards, from, to)
}

// turnedUp names the cards that the move on show turned up, or is "".
func (r *Review) turnedUp() string {
	var names []string
	s := r.state
	for _, m := range r.turn() {
		before := s
		s.Apply(m)
		for _, c := range turnedUp(&before, &s, m) {
			names = append(names, c.Name())
		}
	}
	switch n := len(names); {
	case n == 0:
		return ""
	case n == 1:
		return fmt.Sprintf("The %s turned up", names[0])
	case n > 3:
		return fmt.Sprintf("%d cards turned up", n)
	default:
		return fmt.Sprintf("The %s and %s turned up", strings.Join(names[:n-1], ", "), names[n-1])
	}
}
