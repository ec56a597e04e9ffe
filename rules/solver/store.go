package solver

const pageSize = 128

// paged is a list that grows a page at a time: it never stops to copy itself,
// and never needs twice its size.
type paged[T node | lead] struct {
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

// lead is a position not yet visited: a step from one that was.
type lead struct {
	score, parent int32
	step          step
}

// before puts lower scores first, and then the newest.
func (l *lead) before(m *lead) bool {
	return int64(l.score)<<32-int64(l.parent) < int64(m.score)<<32-int64(m.parent)
}

// queue is a heap of leads.
type queue struct{ paged[lead] }

func (q *queue) push(l lead) {
	q.extend()
	q.rise(q.len-1, l)
}

func (q *queue) rise(i int32, l lead) {
	for i > 0 && l.before(q.at((i-1)/2)) {
		*q.at(i) = *q.at((i - 1) / 2)
		i = (i - 1) / 2
	}
	*q.at(i) = l
}

func (q *queue) pop() lead {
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
