package player

// keySet is the keys of the positions that a search has visited. Unlike a map it
// is small again once it is cleared, which matters since most searches are short.
type keySet struct {
	slots []uint64 // a power of two of them; 0 is a free one
	keys  []uint64
}

func (s *keySet) clear() {
	s.keys = s.keys[:0]
	s.resize(256)
}

// add reports whether a key is new.
func (s *keySet) add(key uint64) bool {
	key |= 1
	slot := s.find(key)
	if *slot == key {
		return false
	}
	if *slot, s.keys = key, append(s.keys, key); 2*len(s.keys) > len(s.slots) {
		s.resize(4 * len(s.slots))
	}
	return true
}

// find returns the slot that has a key, or the free one in which it belongs.
func (s *keySet) find(key uint64) *uint64 {
	for i := int(key >> 40); ; i++ {
		if slot := &s.slots[i&(len(s.slots)-1)]; *slot == key || *slot == 0 {
			return slot
		}
	}
}

func (s *keySet) resize(slots int) {
	s.slots = append(s.slots[:0], make([]uint64, slots)...)
	for _, key := range s.keys {
		*s.find(key) = key
	}
}
