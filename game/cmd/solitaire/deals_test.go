package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"solitaire/rules/deals"
	"solitaire/rules/rulestest"
)

func TestDealsListsEachGradeAsJSONOrAsLines(t *testing.T) {
	golf := rulestest.Game(t, "golf")
	for grade := range deals.Grades {
		var got dealList
		want := deals.Of(golf).Graded[grade]
		err := json.Unmarshal([]byte(transcribe("deals --json golf "+grade.String(), "").out), &got)
		if err != nil || got.Game != "golf" || got.Grade != grade.String() || !slices.Equal(got.Deals, want) {
			t.Errorf("%s: %v, %+v", grade, err, got)
		}
		if lines := strings.Fields(transcribe("deals Golf "+strings.ToUpper(grade.String()), "").out); fmt.Sprint(lines) != fmt.Sprint(want) {
			t.Errorf("%s: %v", grade, lines)
		}
	}
}

func TestDealsNamesAnUnknownGameOrGrade(t *testing.T) {
	for args, cause := range map[string]string{"golf medium": `no grade "medium"`, "gulf easy": "gulf", "golf": "grade"} {
		if got := transcribe("deals "+args, ""); got.out != "" || !strings.Contains(got.err, cause) {
			t.Errorf("%s: %+v", args, got)
		}
	}
}
