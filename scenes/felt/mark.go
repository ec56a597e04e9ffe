package felt

import (
	"solitaire/scenes/table"
	"solitaire/scenes/ui"
)

// MarkColour returns the colour of a mark and its arrow, for a key to them.
func MarkColour(l ui.Look, m table.Mark) ui.Colour { return markColour(l, m) }
