package assets

import _ "embed"

//go:generate go run ../game/cmd/pack licences licences.txt

// Licences has the licences of all that the releases include. It is built into the
// desktop program, so that it goes wherever that is copied.
//
//go:embed licences.txt
var Licences []byte
