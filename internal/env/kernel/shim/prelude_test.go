package main

import (
	"bytes"
	"testing"
)

func TestThePreludeIsSentOnlyForASignedRequestAndLeavesThatAlone(t *testing.T) {
	var frames []frame
	for _, body := range []string{"<IDS|MSG>", "", `{"msg_id":"a","msg_type":"execute_request"}`, "{}", "{}", `{"code":"x"}`} {
		frames = append(frames, frame{moreFrames, []byte(body)})
	}
	frames[len(frames)-1].flags = 0
	key := []byte("key")
	request := parseKernelMessage(frames, key)
	var wire bytes.Buffer
	if sendPrelude(&wire, request) {
		t.Fatal("it was sent for a stranger")
	}
	request.signature.body = request.sign()
	sendPrelude(&wire, request)
	sent, err := readFrames(&wire)
	if err != nil {
		t.Fatal(err)
	}
	for want, m := range map[string]*kernelMessage{
		preludeID + " %noautoget": parseKernelMessage(sent, key), "a x": parseKernelMessage(frames, key),
	} {
		var content struct{ Code string }
		if !m.decode(&content) || m.id+" "+content.Code != want {
			t.Errorf("got %s %s, want %s", m.id, content.Code, want)
		}
	}
}
