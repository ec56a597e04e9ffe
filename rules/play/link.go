package play

import (
	"fmt"
	"strings"
)

// A link is what follows the # of an address: GAME/DEAL, and for a position
// /MOVE,MOVE. A board stands in for DEAL, with . for space and _ between lines.

// Address returns the link to the game's deal.
func (g *Game) Address() string {
	if g.deal == 0 {
		return g.Rules().ID() + "/" + strings.ReplaceAll(strings.Join(boardLines(&g.start), "_"), " ", ".")
	}
	return fmt.Sprintf("%s/%d", g.Rules().ID(), g.deal)
}

// Link returns the link to this very position.
func (g *Game) Link() string {
	return strings.TrimSuffix(g.Address()+"/"+strings.Join(Notation(g.Line()), ","), "/")
}

// unescape undoes what mail and chat programs do to a link's punctuation.
var unescape = strings.NewReplacer("%2C", ",", "%2c", ",", "%2F", "/", "%2f", "/", "%3A", ":", "%3a", ":", "%20", " ")

// ReadLink opens the game that a link names.
func ReadLink(link string) (*Game, error) {
	if len(link) > MaxBytes {
		return nil, ErrTooLarge
	}
	game, rest, _ := strings.Cut(unescape.Replace(link), "/")
	start, moves, _ := strings.Cut(rest, "/")
	key := "deal"
	if strings.Contains(start, "_") {
		key, start = "board", strings.NewReplacer("_", "/", ".", " ").Replace(start)
	}
	return fields{
		"game":  {parts: []string{game}},
		key:     {parts: []string{start}},
		"moves": {parts: []string{moves}},
	}.game(maxMoves)
}
