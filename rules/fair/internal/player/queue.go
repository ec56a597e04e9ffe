package player

// queue is a heap of nodes, the best score first.
type queue []entry

type entry struct {
	score Score
	node  int
}

func (q *queue) push(e entry) {
	*q = append(*q, e)
	h := *q
	for i := len(h) - 1; i > 0 && h[(i-1)/2].score < h[i].score; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

func (q *queue) pop() entry {
	h := *q
	best, last := h[0], len(h)-1
	h[0], h = h[last], h[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].score > h[child].score {
			child++
		}
		if h[i].score >= h[child].score {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*q = h
	return best
}
