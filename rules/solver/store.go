package solver

const pageSize = 128

// paged is a list that grows a page at a time: it never stops to copy itself,
// and never needs twice its size.
type paged[T node | candidate] struct {
	pages []*[pageSize]T
	len   int32
}

func (p *paged[T]) at(i int32) *T { return &p.pages[uint32(i)/pageSize][uint32(i)%pageSize] }

// extend adds an element for the caller to fill.
func (p *paged[T]) extend() *T {
	if int(p.len) == len(p.pages)*pageSize {
		p.pages = append(p.pages, new([pageSize]T))
	}
	p.len++
	return p.at(p.len - 1)
}

// candidate is a position not yet visited: a step from one that was.
type candidate struct {
	score, parent int32
	step          step
}

// before puts lower scores first, and then the newest.
func (c *candidate) before(other *candidate) bool {
	return int64(c.score)<<32-int64(c.parent) < int64(other.score)<<32-int64(other.parent)
}

// queue is a heap of candidates.
type queue struct{ paged[candidate] }

func (q *queue) push(c candidate) {
	q.extend()
	q.rise(q.len-1, c)
}

func (q *queue) rise(i int32, c candidate) {
	for i > 0 && c.before(q.at((i-1)/2)) {
		*q.at(i) = *q.at((i - 1) / 2)
		i = (i - 1) / 2
	}
	*q.at(i) = c
}

func (q *queue) pop() candidate {
	first, hole := *q.at(0), int32(0)
	q.len--
	for child := int32(1); child < q.len; child = 2*hole + 1 {
		if child+1 < q.len && q.at(child+1).before(q.at(child)) {
			child++
		}
		*q.at(hole) = *q.at(child)
		hole = child
	}
	q.rise(hole, *q.at(q.len))
	return first
}
