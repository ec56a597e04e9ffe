package profile

import (
	"fmt"
	"strings"
)

// NoticeKind is a kind of trouble with a stored file.
type NoticeKind uint8

// The kinds of notice.
const (
	SetAside     NoticeKind = iota // it does not parse
	Unreadable                     // storage will not give it up
	DamagedLines                   // of the results
)

// Notice is trouble that the player should hear of.
type Notice struct {
	Kind         NoticeKind
	File, KeptAs string
	Cause        error
}

// String words the notice.
func (n Notice) String() string {
	cause, _, _ := strings.Cut(fmt.Sprint(n.Cause), "\n")
	switch n.Kind {
	case SetAside:
		return fmt.Sprintf("The saved game %s could not be opened (%s). It is kept as %s.", n.File, cause, n.KeptAs)
	case Unreadable:
		return fmt.Sprintf("The file %s could not be read (%s). It is left as it is.", n.File, cause)
	default:
		return fmt.Sprintf("Some lines of %s are damaged, or from a newer version. They are kept, but not counted.", n.File)
	}
}
