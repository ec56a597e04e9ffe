// Package weights holds the numbers that steer the solver's search. They cannot
// change a verdict, only how soon it comes.
//
// The files in games are written by the command rules/solver/tune.
package weights

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"sync"

	"solitaire/rules"
)

// Pile prices the cards of a pile. A card's height is its place on a foundation,
// and it is loose if it lies on a card that it could not have been built on.
//
// A step is how far the tuner moves a weight to see what difference it makes.
type Pile struct {
	Used        int32 `json:",omitzero" step:"60"` // the pile is not empty
	Bottom      int32 `json:",omitzero" step:"5"`  // the height of its first card
	Card        int32 `json:",omitzero" step:"25"` // each card
	Height      int32 `json:",omitzero" step:"4"`  // its height
	Hidden      int32 `json:",omitzero" step:"30"` // each face-down card
	Deep        int32 `json:",omitzero" step:"5"`  // each card above a face-down one
	Wanted      int32 `json:",omitzero" step:"8"`  // each card above one that can go home
	Buried      int32 `json:",omitzero" step:"3"`  // each card above a low one
	Loose       int32 `json:",omitzero" step:"25"` // each loose card
	Rise        int32 `json:",omitzero" step:"4"`  // how far it is above the card under it
	Drop        int32 `json:",omitzero" step:"4"`  // how far below
	Next        int32 `json:",omitzero" step:"20"` // a card on one that is a step higher
	Same        int32 `json:",omitzero" step:"25"` // on one that is as high
	Suited      int32 `json:",omitzero" step:"20"` // on a higher one of its suit
	Blocks      int32 `json:",omitzero" step:"20"` // a card somewhere above a lower one
	LooseBlocks int32 `json:",omitzero" step:"20"` // and loose
	BlocksSuit  int32 `json:",omitzero" step:"20"` // a card somewhere above a lower one of its suit
	LooseSuit   int32 `json:",omitzero" step:"20"` // and loose
	BlocksBase  int32 `json:",omitzero" step:"20"` // a loose card above one that it fits
	Inverted    int32 `json:",omitzero" step:"4"`  // each pair of cards out of order
}

// Weights are those of one game. A lower score is nearer to a win.
type Weights struct {
	Tableau Pile `json:",omitzero"`
	Waste   Pile `json:",omitzero"`
	Reserve Pile `json:",omitzero"` // the cells and the stock

	Cramped   int32 `json:",omitzero" step:"80"` // divided by one more than the empty columns and cells
	Choice    int32 `json:",omitzero" step:"15"` // each face that a foundation takes
	Room      int32 `json:",omitzero" step:"8"`  // each face that a column takes
	Detour    int32 `json:",omitzero" step:"8"`  // each move so far that sent no card home
	Advanced  int32 `json:",omitzero" step:"25"` // the step begins by advancing the talon
	Retried   int32 `json:",omitzero" step:"8"`  // each doubling of the times that this card was tried on this one
	Tolerance int32 `json:",omitzero" step:"30"` // a stage is served again while its scores worsen by less than this

	GreedyNodes int32 `json:",omitzero"` // for this many nodes, take the best candidate of any stage
}

// general serves a game that has no file, and whose family has none.
var general = Weights{
	Tableau: Pile{Used: 100, Card: 60, Hidden: 100, Wanted: 20, Loose: 60, Blocks: 50, BlocksSuit: 60},
	Waste:   Pile{Card: 180, Blocks: 20, BlocksSuit: 40, Inverted: 5},
	Reserve: Pile{Card: 200},
	Detour:  15, Retried: 15, Tolerance: 40,
}

var (
	//go:embed games
	files embed.FS

	inUse = map[*rules.Game]*Weights{}
	lock  sync.Mutex
)

// Of returns a game's weights, which must not be changed. The pointer is the
// same until [Use] is called.
func Of(g *rules.Game) *Weights {
	lock.Lock()
	defer lock.Unlock()
	if inUse[g] == nil {
		inUse[g] = load(g)
	}
	return inUse[g]
}

// Use gives w to the searches of g that start from now on. It is for the tuner.
func Use(g *rules.Game, w Weights) {
	lock.Lock()
	defer lock.Unlock()
	inUse[g] = &w
}

// File returns the path of a game's weights, from this package's directory.
func File(g *rules.Game) string { return "games/" + g.ID() + ".json" }

func load(g *rules.Game) *Weights {
	for _, name := range []string{File(g), File(g.Family())} {
		text, err := files.ReadFile(name)
		if err != nil {
			continue
		}
		var w Weights
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&w); err != nil {
			panic(fmt.Errorf("%s: %w", name, err)) // the tests load every game's file
		}
		return &w
	}
	return &general
}
