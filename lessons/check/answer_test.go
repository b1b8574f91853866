package check

import (
	"encoding/json"
	"testing"
)

func FuzzAnswer(f *testing.F) {
	f.Add(`{"value": 3, "best": 0, "evaluated": ["E", "F"]}`)
	f.Add(`debug {"value": -Infinity, "best": null}`)
	f.Fuzz(func(t *testing.T, line string) {
		found, _ := fieldsOf(line)
		if !found.isAnswer(true) {
			whyNoAnswer(line)
			return
		}
		read, err := found.answer(true)
		if err != nil {
			return
		}
		printed, err := json.Marshal(read)
		found, _ = fieldsOf(string(printed))
		again, againErr := found.answer(true)
		if reprinted, _ := json.Marshal(again); err != nil || againErr != nil || string(reprinted) != string(printed) {
			t.Errorf("%s prints as %s, which reads back as %s (%v, %v)", line, printed, reprinted, err, againErr)
		}
	})
}
