package main

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
)

// request returns a completion request's frames, signed with key.
func request(key string) []frame {
	var frames []frame
	for _, body := range []string{"<IDS|MSG>", "", `{"msg_id":"1","msg_type":"complete_request"}`, "{}", "{}"} {
		frames = append(frames, frame{moreFrames, []byte(body)})
	}
	frames = append(frames, frame{})
	content := map[string]any{"code": strings.Repeat("é", 300), "cursor_pos": 999}
	parseKernelMessage(frames, []byte(key)).replace(content)
	return frames
}

func TestFramesSurviveTheWire(t *testing.T) {
	var wire bytes.Buffer
	if err := writeFrames(&wire, request("key")); err != nil {
		t.Fatal(err)
	}
	if _, err := readFrames(bytes.NewReader(wire.Bytes()[:wire.Len()-1])); err == nil {
		t.Error("a message that was cut short was read")
	}
	if got, err := readFrames(&wire); err != nil || !reflect.DeepEqual(got, request("key")) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestOnlyASignedRequestIsSignedAgain(t *testing.T) {
	for key, wantChange := range map[string]bool{"key": true, "another": false} {
		frames := request(key)
		tab := &completion{}
		tab.divert(parseKernelMessage(frames, []byte("key")))
		if changed := !reflect.DeepEqual(frames, request(key)); changed != wantChange {
			t.Errorf("signed with %q: changed is %v", key, changed)
		}
	}
}
