package main

import (
	"solitaire/rules"
	"solitaire/rules/fair/internal/player"
	"solitaire/rules/internal/background"
	"solitaire/rules/play"
)

// reward plays what is left of a game once the judge has no part in it, and returns 1 for a win.
// A loss earns something for its progress, or a game that is seldom won would teach nothing.
func reward(pl *player.Player, p *play.Position, bold bool) float32 {
	const ending, bestLoss, pack = 4000, 0.6, 52
	g := p.State.Game()
	if player.EveryCardCounts(g) {
		p.Play(pl.Salvage(p, ending)...)
	} else if p.AllSeen() {
		p.Play(background.Solve(p.State, ending, always).Promising()...)
	}
	if p.State.Status() == rules.Won {
		return 1
	}
	start, _ := g.Deal(1)
	progress := max(0, 1-float32(work(&p.State))/float32(work(&start)))
	if bold { // Where a win is very rare, safe progress would count for more than the chance of one.
		progress *= progress
	}
	if g.Traits().Scoring == rules.Vegas { // the money counts as much as the progress
		home := float32(play.CardsHome(&p.State)) / float32(g.Packs()*pack)
		return bestLoss * (progress*progress + home) / 2
	}
	return bestLoss * progress * progress
}

// work is how much is left to do: most for a face-down card, least for one in a run.
func work(s *rules.State) int {
	g, n := s.Game(), 0
	for _, p := range g.Piles(rules.Tableau, rules.Place, rules.Stock, rules.Waste, rules.Hand) {
		cards := s.Cards(p)
		for i, c := range cards {
			switch {
			case g.Traits().Clears && (p.Kind() == rules.Hand || p.Kind() == rules.Waste):
			case p.Kind() == rules.Tableau && !c.FaceUp():
				n += 6
			case i > 0 && inRun(g, p, cards[i-1], c):
				n++
			default:
				n += 2
			}
		}
	}
	return n
}

func inRun(g *rules.Game, p rules.Pile, under, c rules.Card) bool {
	return under.FaceUp() && g.Builds(p, under, c) && (!g.Traits().WholeSuits || c.Suit() == under.Suit())
}
