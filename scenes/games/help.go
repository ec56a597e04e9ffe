package games

import (
	"strconv"

	"solitaire/assets/msg"
	"solitaire/rules"
)

//go:generate go test -run TestTheManualHasEachHelpPage . -update

// Part is a part of a game's help page. Its words are help.GAME.PART in the catalogue,
// or help.GAME.PART.1 and so on for a list.
type Part msg.Key

// The parts.
const (
	Blurb      Part = "blurb" // one line for the menu
	Goal       Part = "goal"
	Brief      Part = "brief" // a list that is shown the first time the game is opened
	Rules      Part = "rules"
	OtherRules Part = "otherRules" // a list with an item for each other rule set
	Tips       Part = "tips"
)

// Heading returns the heading of a part.
func (p Part) Heading() msg.Message { return msg.Of("help." + msg.Key(p)) }

// Of returns a part that is one text.
func (p Part) Of(g *rules.Game) msg.Message {
	return msg.Of("help." + msg.Key(g.Family().ID()) + "." + msg.Key(p))
}

// Items returns a part that is a list.
func (p Part) Items(g *rules.Game) []msg.Message {
	var items []msg.Message
	for {
		key := p.Of(g).Key() + msg.Key("."+strconv.Itoa(len(items)+1))
		if !msg.English().Has(key) {
			return items
		}
		items = append(items, msg.Of(key))
	}
}
