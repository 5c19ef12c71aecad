package notice

import (
	"encoding/json"
	"errors"
)

type testMessage struct {
	Key     string `json:"flowmedic_test"`
	Project string `json:"project"`
}

// TestMessage returns a message that Parse reads as a Test notice. The key is letters, digits and dashes.
func TestMessage(key, project string) []byte {
	data, _ := json.Marshal(testMessage{key, project}) // two strings always marshal
	return data
}

func parseTest(data []byte) (Notice, error) {
	var m testMessage
	if err := decode(data, &m); err != nil {
		return Notice{}, err
	}
	if !jobID.MatchString(m.Key) {
		return Notice{}, errors.New("a test message's key must be letters, digits and dashes")
	}
	return Notice{Kind: Test, Job: claims{projects: []string{m.Project}}.job(), Key: m.Key}, nil
}
