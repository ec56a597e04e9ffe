package session

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"solitaire/assets"
	"solitaire/rules"
	"solitaire/rules/coach"
	"solitaire/rules/play"
	"solitaire/rules/record"
	"solitaire/rules/solver"
	"solitaire/scenes/table"
)

// All that a session puts on screen is worded here, in whole sentences. What is
// only spoken is in speech.go.

const (
	thinkingWord  = "Thinking…"
	noCardTurnsUp = "The coach finds no way to turn up another card."
	noUsefulMoves = "No useful moves"
	// lessonsEnd is the last line of every lesson's script.
	lessonsEnd = "| Now you know the moves | This deal can still be won, so play on if you like. Hint is there whenever you are stuck."
)

var refusals = [...]string{
	nowhereToGo:       "The %s has nowhere to go",
	onlyDiscard:       "The %s can only be discarded: tap the hand",
	changesNothing:    "The %s can only go to another empty place, which would change nothing",
	coveredOnWaste:    "Only the top card of a waste can be played",
	noSeries:          "The foundations of this game do not count in steps",
	notOntoHand:       "Cards are not played onto the hand",
	handIsTurned:      "Face-down cards are not played from the hand: tap it to turn them",
	handIsEmpty:       "The hand is empty",
	noHand:            "This game has no hand",
	nothingToUndo:     "There is no move to take back",
	nothingToRedo:     "There is no move to redo",
	alreadyWon:        "The game is already won",
	noMovesLeft:       "No moves are left",
	eachCardIsAChoice: "Which cards go to a foundation is your choice in this game",
	twinsCompete:      "Twins want the same place, so the choice is yours",
	nothingGoesHome:   "No card fits a foundation now",
	lessonWaits:       "Choose Next to go on with the lesson",
	notTheLessonsMove: "The rules allow that, but the lesson needs the marked move",
	notInALesson:      "That must wait until the lesson is over",
	nothingHidden:     "You have seen every card",
	nothingOnShow:     "The coach has no move on show",
}

// String words the refusal.
func (r Refusal) String() string {
	switch {
	case r.cause == againstRules:
		return Sentence(r.rule.Error())
	case r.card != 0:
		return fmt.Sprintf(refusals[r.cause], r.card.Name())
	}
	return refusals[r.cause]
}

// Sentence starts the text of an error with a capital.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Count gives a number with its noun: "1 stroke", "2 strokes".
func Count(n int, one, several string) string {
	if n == 1 || n == -1 {
		return fmt.Sprintf("%d %s", n, one)
	}
	return fmt.Sprintf("%d %s", n, several)
}

// Strokes gives a count of strokes.
func Strokes(n int) string { return Count(n, "stroke", "strokes") }

// DayName names the deal of a day, as it is called today.
func DayName(day, today record.Day) string {
	switch {
	case day == today:
		return "Today's deal"
	case day == today-1:
		return "Yesterday's deal"
	case day.Date().Year() == today.Date().Year():
		return day.Date().Format("Deal of 2 Jan")
	}
	return day.Date().Format("Deal of 2 Jan 2006")
}

// pileName says a pile: "column 3", "the waste".
func pileName(p rules.Pile) string {
	name := [...]string{
		rules.Tableau: "column", rules.Foundation: "foundation", rules.Cell: "free cell",
		rules.Hand: "hand", rules.Waste: "waste", rules.Stock: "reserve", rules.Index: "index card",
	}[p.Kind()]
	if p.Number() == 0 {
		return "the " + name
	}
	return fmt.Sprintf("%s %d", name, p.Number())
}

// tell says a move that is about to be made in s: "7♠ to the 8♥ in column 3".
func tell(s *rules.State, m rules.Move) string {
	cards := s.Cards(m.From)
	lowest, under := cards[len(cards)-int(m.Count)], s.Top(m.To)
	builds := m.To.Kind() == rules.Tableau && under != 0
	switch {
	case m.To == hand:
		return "Redeal"
	case !lowest.FaceUp() && m.To.Kind() == rules.Tableau:
		return "Deal a row"
	case !lowest.FaceUp():
		return "Turn the hand"
	case m.To == s.Game().Traits().DrawTo && m.From == hand:
		return fmt.Sprintf("Discard the %s", lowest.Name())
	case m.To.Kind() == rules.Foundation && m.Count > 1:
		return fmt.Sprintf("The whole suit from the %s to %s", lowest.Name(), pileName(m.To))
	case m.To.Kind() == rules.Foundation && len(s.Game().Piles(rules.Foundation)) == 1:
		return fmt.Sprintf("%s to the foundation", lowest.Name())
	case builds && m.Count > 1:
		return fmt.Sprintf("%s and %d more to the %s in %s", lowest.Name(), m.Count-1, under.Name(), pileName(m.To))
	case builds:
		return fmt.Sprintf("%s to the %s in %s", lowest.Name(), under.Name(), pileName(m.To))
	case m.Count > 1:
		return fmt.Sprintf("%s and %d more to %s", lowest.Name(), m.Count-1, pileName(m.To))
	}
	return fmt.Sprintf("%s to %s", lowest.Name(), pileName(m.To))
}

// on owns up to any hidden cards that a banner rests on.
func (b Banner) on(basis basis) Banner {
	if basis == peeking {
		b.Text = strings.TrimSpace(b.Text + " The coach is using the hidden cards.")
	}
	return b
}

func hintBanner(s *rules.State, o opinion) Banner {
	switch {
	case len(o.Line) == 0 && o.basis == seenCards:
		return Banner{NoWayOn, "Nothing useful is left", noCardTurnsUp}
	case len(o.Line) == 0:
		return Banner{Topic: NoWayOn, Title: "Nothing useful is left"}.on(o.basis)
	}
	text := o.reason.Message().String()
	switch {
	case o.Verdict == solver.Lost:
		text = strings.TrimSpace("This game can no longer be won. " + text)
	case o.Verdict == solver.Unknown && o.basis != seenCards:
		text = strings.TrimSpace("No win is known. " + text)
	}
	return Banner{HintGiven, tell(s, o.Line[0]), text}.on(o.basis)
}

// estimate reports whether an opinion is a chance, rather than a verdict.
func (o opinion) estimate() bool { return o.basis == seenCards && o.Verdict == solver.Unknown }

// wonByHints is said of a deal that was dealt as winnable, which no chance allows for.
// It stays true however the player has gone on.
const wonByHints = "Hints, followed from the start, win this one."

func verdictBanner(o opinion, winnable bool) Banner {
	switch {
	case o.estimate() && len(o.Line) == 0:
		return Banner{Odds, "Probably not", noCardTurnsUp}
	case o.estimate() && winnable:
		return Banner{Odds, fmt.Sprintf("Your chance is %s", o.chance.Message()), "That is for a random deal. " + wonByHints}
	case o.estimate():
		return Banner{Odds, fmt.Sprintf("Your chance is %s", o.chance.Message()),
			"Good play wins that often from the cards you have seen, on a random deal."}
	}
	return map[solver.Verdict]Banner{
		solver.Won:     {Topic: Winnable, Title: "Yes, this game can still be won"},
		solver.Lost:    {Topic: NoWayOn, Title: "This game can no longer be won"},
		solver.Unknown: {Topic: NoWayOn, Title: "Not sure: no win was found"},
	}[o.Verdict].on(o.basis)
}

func shortVerdict(o opinion) string {
	text := map[solver.Verdict]string{solver.Won: "Winnable", solver.Lost: "Lost", solver.Unknown: "Not sure"}[o.Verdict]
	switch {
	case o.estimate() && len(o.Line) == 0:
		return "No way on"
	case o.estimate():
		return Sentence(o.chance.Message().String())
	case o.basis == peeking:
		return fmt.Sprintf("%s (peeking)", text)
	}
	return text
}

func showBanner(paused, watching bool) Banner {
	who := "The solver"
	if watching {
		who = "The solution"
	}
	if paused {
		return Banner{Topic: Showing, Title: who + " is paused"}
	}
	return Banner{Topic: Showing, Title: who + " is playing"}
}

func rewindBanner(s *rules.State, way coach.Rewind, mistake rules.Move) Banner {
	switch {
	case !way.Found:
		return Banner{Topic: NoWayBack, Title: [...]string{
			coach.Unproved: "No winnable position was found", coach.TheMove: "This deal could never be won",
			coach.TheTurn: "This deal was lost once its first cards had gone home",
		}[way.Blame]}
	case mistake == rules.Move{}:
		return Banner{Topic: Winnable, Title: "This position can still be won"}
	}
	return Banner{WentBack, [...]string{
		coach.Unproved: "No win was found after this move", coach.TheMove: "This move lost the game",
		coach.TheTurn: "This move and its auto-play lost the game",
	}[way.Blame], fmt.Sprintf("You played: %s. Before that, it can still be won.", tell(s, mistake))}
}

// AgainstPar sets some strokes beside their par.
func AgainstPar(strokes, par int) string {
	switch {
	case strokes > par:
		return fmt.Sprintf("%d over par", strokes-par)
	case strokes < par:
		return fmt.Sprintf("%d under par", par-strokes)
	}
	return "Level par"
}

func endBanner(g *play.Game) Banner {
	switch {
	case g.Round.Hole() == play.Holes:
		return Banner{NoWayOn, fmt.Sprintf("Round over: %s", Strokes(g.RoundStrokes())), AgainstPar(g.RoundStrokes(), play.Par)}
	case g.Round.Hole() > 0:
		return Banner{NoWayOn, fmt.Sprintf("Hole over: %s", Strokes(g.Strokes())), AgainstPar(g.Strokes(), play.HolePar)}
	case g.Won():
		return Banner{Topic: WinGiven, Title: "You won this deal"}
	case g.Rules().Traits().Strokes:
		return Banner{NoWayOn, fmt.Sprintf("No moves are left: %s", Strokes(g.Strokes())), AgainstPar(g.Strokes(), play.HolePar)}
	}
	return Banner{Topic: NoWayOn, Title: refusals[noMovesLeft]}
}

func welcomeBanner(g *rules.Game) Banner {
	help, _ := assets.HelpFor(g.Family().ID())
	return Banner{Welcome, help.Title, strings.Join(help.Brief[:], "\n")}
}

func seriesBanner(s *rules.State) Banner {
	var lines []string
	for _, p := range s.Game().Piles(rules.Foundation) {
		ranks := []string{}
		for _, r := range s.Game().Series(p)[len(s.Cards(p)):] {
			ranks = append(ranks, table.RankName(r))
		}
		lines = append(lines, fmt.Sprintf("%s: %s", table.StepName(s.Game(), p), cmp.Or(strings.Join(ranks, " "), "complete")))
	}
	return Banner{Series, "Still to come", strings.Join(lines, "\n")}
}
