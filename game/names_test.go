package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"solitaire/rules"
)

func letters(id string) string { return strings.ReplaceAll(strings.ToLower(id), "-", "") }

// mayName reports whether a file may name a game: its own declaration, the list
// of games, the layouts, the choice of the manual's pictures, and FreeCell's text formats.
func mayName(file string, g *rules.Game) bool {
	own := "rules/" + letters(g.ID()) + ".go"
	return slices.Contains([]string{own, "rules/game.go", "scenes/table/plans.go", "wasm/screenshots/main.go", "wasm/screenshots/film.go"}, file) ||
		g.ID() == "freecell" && (strings.HasPrefix(file, "rules/record/") || file == "game/cmd/solitaire/show.go")
}

// names reports whether an identifier or a string has a game's name in it. The
// letters alone will not do for a string: a free cell is not FreeCell.
func names(text string, g *rules.Game) bool {
	if token.IsIdentifier(text) {
		return strings.Contains(letters(text), letters(g.ID()))
	}
	return strings.Contains(text, g.Name()) || strings.Contains(text, g.ID())
}

func TestNoCodeNamesAGame(t *testing.T) {
	root, allowed := os.DirFS(".."), 0
	families := slices.DeleteFunc(rules.Games(), func(g *rules.Game) bool { return g.Family() != g })
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if name == "bin" || name == "dist" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			var text string
			switch node := node.(type) {
			case *ast.Ident:
				text = node.Name
			case *ast.BasicLit:
				text = node.Value
			default:
				continue
			}
			for _, g := range families {
				switch {
				case !names(text, g):
				case mayName(name, g):
					allowed++
				default:
					t.Errorf("%s names %s: %s", name, g.Name(), text)
				}
			}
		}
		return nil
	})
	if err != nil || allowed < len(families) {
		t.Errorf("only %d names were found where they belong: %v", allowed, err)
	}
}
