//go:build !linux

package main

func (s speaker) run() { s.playOnDevice(<-s) }
