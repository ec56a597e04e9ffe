package main

import (
	"slices"

	"solitaire/rules/puzzle"
)

// level is a range of ratings.
type level int

const (
	easy level = iota
	middling
	hard
	levels
)

func levelOf(rating int) level {
	switch {
	case rating < 1100:
		return easy
	case rating < 1600:
		return middling
	}
	return hard
}

// byLevel is the puzzles of one game.
type byLevel [levels][]puzzle.Puzzle

// wanted is how many of each level are looked for in a game. The daily puzzles take most of the middling ones.
var wanted = [levels]int{easy: 50, middling: 70, hard: 25}

// inTurn takes one puzzle from each list, round and round, so that any start of the result is varied.
func inTurn(lists [][]puzzle.Puzzle) (all []puzzle.Puzzle) {
	for i, before := 0, -1; len(all) > before; i++ {
		before = len(all)
		for _, list := range lists {
			if i < len(list) {
				all = append(all, list[i])
			}
		}
	}
	return all
}

func chooseDays(found []byLevel) []puzzle.Puzzle {
	var lists [][]puzzle.Puzzle
	for _, game := range found {
		lists = append(lists, game[middling])
	}
	all := inTurn(lists)
	return all[:min(len(all), puzzle.DaysInCycle)]
}

// chooseRated returns as many puzzles as fit in so many bytes. None has the deal of a daily puzzle.
func chooseRated(found []byLevel, days []puzzle.Puzzle, bytes int) []puzzle.Puzzle {
	isDaily := func(p puzzle.Puzzle) bool {
		return slices.ContainsFunc(days, func(day puzzle.Puzzle) bool { return day.Rules == p.Rules && day.Deal == p.Deal })
	}
	var lists [][]puzzle.Puzzle
	for _, game := range found {
		for _, list := range game {
			lists = append(lists, slices.DeleteFunc(slices.Clone(list), isDaily))
		}
	}
	all := inTurn(lists)
	for len(puzzle.Encode(all)) > bytes {
		all = all[:len(all)-1]
	}
	return all
}
