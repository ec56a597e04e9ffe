package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"solitaire/rules"
	"solitaire/rules/fair"
	"solitaire/rules/internal/casual"
	"solitaire/rules/internal/tool"
	"solitaire/rules/play"
)

// bands divide the chances that are neither 0 nor certain.
const bands = 5

// outcome is what came of following the hints in one game.
type outcome struct {
	chances []float64 // of each hint that was no proof
	win     float64
	moves   int
}

// followHints plays a game on by hints, which are shown only what has been face up.
func followHints(game *play.Game) (o outcome) {
	for {
		advice := fair.ViewOf(game.Seen(game.Cursor())).AdviseQuickly(always)
		if len(advice.Moves) == 0 {
			break
		}
		if advice.Chance > 0 && advice.Chance < fair.Certain {
			o.chances = append(o.chances, float64(advice.Chance)/float64(fair.Certain))
		}
		game.PlayLine(advice.Moves)
	}
	if game.Won() {
		o.win, o.moves = 1, game.Cursor()
	}
	return o
}

// outcomes plays deals 1 to n of a game, each from where a start leaves it.
func outcomes(g *rules.Game, n int, start func(*play.Game, rules.Deal)) []outcome {
	deals, advance := make([]rules.Deal, n), tool.Progress(g.Name(), n)
	for i := range deals {
		deals[i] = rules.Deal(i + 1)
	}
	return tool.OnEachCore(deals, func(deal rules.Deal) outcome {
		defer advance(1)
		game, _ := play.New(g, deal) // the number is in range
		start(game, deal)
		return followHints(game)
	})
}

// printWins prints how often hints win from the deal, and how true their chances are on the way.
func printWins(games []*rules.Game, deals int) {
	var rows [][]string
	for _, g := range games {
		all := outcomes(g, deals, func(game *play.Game, _ rules.Deal) { game.Open(play.Safe) })
		wins, moves := 0.0, 0
		for _, o := range all {
			wins, moves = wins+o.win, moves+o.moves
		}
		won := wins / float64(deals)
		cells := []string{g.Name(), fmt.Sprintf("%.1f ± %.1f%%", 100*won, margin(won, deals)), fmt.Sprintf("%.0f", float64(moves)/max(1, wins))}
		rows = append(rows, append(cells, byBand(all)...))
	}
	tool.PrintTable(append([]string{"game", "won", "moves a win"}, bandNames()...), rows)
}

// printChances prints how true the first chance is where a casual player has got to. The styles take the deals in turn.
func printChances(games []*rules.Game, deals int) {
	const styles = len(casual.Styles)
	head := []string{"game"}
	for _, style := range casual.Styles {
		head = append(head, style.String())
	}
	var rows [][]string
	for _, g := range games {
		all := outcomes(g, deals, func(game *play.Game, deal rules.Deal) {
			game.PlayLine(casualMoves(casual.Styles[int(deal-1)%styles], *game.State(), rand.New(rand.NewPCG(uint64(deal), 0))))
		})
		var byStyle [styles]tally
		for i := range all {
			if o := &all[i]; len(o.chances) > 0 {
				o.chances = o.chances[:1]
				byStyle[i%styles].add(tally{1, o.chances[0], o.win})
			}
		}
		cells := []string{g.Name()}
		for _, t := range byStyle {
			cells = append(cells, t.cell(int(t.answers)))
		}
		rows = append(rows, append(cells, byBand(all)...))
	}
	tool.PrintTable(slices.Concat(head, bandNames()), rows)
}

// margin is that of a share of so many games, in points, at 95% confidence.
func margin(share float64, games int) float64 { return 196 * math.Sqrt(share*(1-share)/float64(games)) }

func bandNames() (names []string) {
	for i := range bands {
		names = append(names, fmt.Sprintf("%d to %d%%", 100*i/bands, 100*(i+1)/bands))
	}
	return names
}

func byBand(all []outcome) (cells []string) {
	for band := range bands {
		var t tally
		games := 0
		for _, o := range all {
			before := t.answers
			for _, chance := range o.chances {
				if int(chance*bands) == band {
					t.add(tally{1, chance, o.win})
				}
			}
			if t.answers > before {
				games++
			}
		}
		cells = append(cells, t.cell(games))
	}
	return cells
}

// cell gives the mean chance and how often a win followed, unless too few games lie behind them to say anything.
func (t tally) cell(games int) string {
	const enough = 300
	if games < enough {
		return ""
	}
	return fmt.Sprintf("%.0f → %.0f", 100*t.expected/t.answers, 100*t.won())
}
