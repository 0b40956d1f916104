package main

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"net"
	"slices"
)

// Jupyter's messages travel in ZeroMQ's frames (https://rfc.zeromq.org/spec/23/). After a greeting,
// each frame is a byte of flags, a size and a body.
const (
	greetingSize = 64
	moreFrames   = 1 // another frame of the same message follows
	longFrame    = 2 // the size takes eight bytes, not one
)

type frame struct {
	flags byte
	body  []byte
}

// readFrames reads the frames of one message.
func readFrames(r io.Reader) ([]frame, error) {
	var frames []frame
	for {
		var head [9]byte
		if _, err := io.ReadFull(r, head[:2]); err != nil {
			return nil, err
		}
		flags, size := head[0], int64(head[1])
		if flags&longFrame != 0 {
			if _, err := io.ReadFull(r, head[2:]); err != nil {
				return nil, err
			}
			size = int64(binary.BigEndian.Uint64(head[1:]))
		}
		var body bytes.Buffer // It grows with what arrives, whatever the size claims.
		if _, err := io.CopyN(&body, r, size); err != nil {
			return nil, err
		}
		frames = append(frames, frame{flags &^ longFrame, body.Bytes()})
		if flags&moreFrames == 0 {
			return frames, nil
		}
	}
}

func writeFrames(w io.Writer, frames []frame) error {
	var parts net.Buffers
	for _, f := range frames {
		head := []byte{f.flags, byte(len(f.body))}
		if len(f.body) > 255 {
			head = binary.BigEndian.AppendUint64([]byte{f.flags | longFrame}, uint64(len(f.body)))
		}
		parts = append(parts, head, f.body)
	}
	_, err := parts.WriteTo(w)
	return err
}

// A kernelMessage is one of Jupyter's (https://jupyter-client.readthedocs.io/en/latest/messaging.html).
type kernelMessage struct {
	kind, id string
	// request is the id of the message that this one answers.
	request string

	key       []byte
	frames    []frame
	signature *frame
	signed    []frame // header, parent header, metadata and content
}

// parseKernelMessage returns nil if the frames are anything else, such as ZeroMQ's handshake.
// Changes to the message are made in the frames.
func parseKernelMessage(frames []frame, key []byte) *kernelMessage {
	at := slices.IndexFunc(frames, func(f frame) bool { return string(f.body) == "<IDS|MSG>" })
	if at < 0 || len(frames) < at+6 {
		return nil
	}
	m := &kernelMessage{key: key, frames: frames, signature: &frames[at+1], signed: frames[at+2 : at+6]}
	var header, parent struct {
		ID   string `json:"msg_id"`
		Type string `json:"msg_type"`
	}
	if errors.Join(json.Unmarshal(m.signed[0].body, &header), json.Unmarshal(m.signed[1].body, &parent)) != nil {
		return nil
	}
	m.kind, m.id, m.request = header.Type, header.ID, parent.ID
	return m
}

// decode reads the message's content. It refuses one that was not signed with the kernel's
// key, or else replacing the content would sign a stranger's message.
func (m *kernelMessage) decode(content any) bool {
	return hmac.Equal(m.signature.body, m.sign()) && json.Unmarshal(m.signed[3].body, content) == nil
}

// replace gives a message that has been decoded a new content.
func (m *kernelMessage) replace(content any) {
	m.signed[3].body, _ = json.Marshal(content) // It holds only text and numbers.
	m.signature.body = m.sign()
}

func (m *kernelMessage) sign() []byte {
	if len(m.key) == 0 {
		return nil // Jupyter has been told to sign nothing.
	}
	mac := hmac.New(sha256.New, m.key)
	for _, f := range m.signed {
		mac.Write(f.body)
	}
	return hex.AppendEncode(nil, mac.Sum(nil))
}
