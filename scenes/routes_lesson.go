package scenes

import "solitaire/rules"

func (r *router) teach(g *rules.Game) { r.play(r.lobby.Lesson(g)) }
