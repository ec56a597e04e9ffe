package ui

// Typed is the kind of event whose Text is what the player has entered in a field of the platform's own.
const Typed EventKind = 100
