package preview

// Length returns how many moves of its line a preview shows, with one that it only marks.
func (p *Preview) Length() int {
	last := p.frames[len(p.frames)-1]
	if last.made {
		return last.moves
	}
	return last.moves + 1
}
